// The features that a style sheet uses.
import { generate, parse, walk } from 'css-tree';
import { isKnown, MDN } from './support.mjs';

/** MDN files a function under its type: `light-dark()` is css.types.color.light-dark. */
function functionFeatures(name) {
  const parents = ['', ...Object.keys(MDN.css.types).map((type) => `${type}.`)];
  return parents.map((parent) => `css.types.${parent}${name}`);
}

function unitFeatures(unit) {
  if (unit.startsWith('cq')) return ['css.types.length.container_query_length_units'];
  const viewport = { d: 'dynamic', s: 'small', l: 'large' }[/^([dsl])v/.exec(unit)?.[1]];
  return [`css.types.length.${viewport ? `viewport_percentage_units_${viewport}` : unit}`];
}

/** The paths under which MDN might list a node. */
function candidates(node, { declaration }) {
  switch (node.type) {
    case 'Atrule':
      return [`css.at-rules.${node.name}`];
    case 'Feature':
      return [`css.at-rules.media.${node.name}`];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${node.name}`];
    case 'NestingSelector':
      return ['css.selectors.nesting'];
    case 'Declaration':
      return [`css.properties.${node.property}`];
    case 'Identifier':
      if (node.name === 'from') return ['css.types.color.rgb.relative_syntax'];
      return [`css.properties.${declaration?.property}.${node.name}`];
    case 'Function':
      return functionFeatures(node.name);
    case 'Dimension':
      return unitFeatures(node.unit);
    default:
      return [];
  }
}

export function cssFeatures(css) {
  const uses = [];
  walk(parse(css, { parseCustomProperty: true }), function visit(node) {
    // The parser leaves the fallback of a var() unread.
    if (node.type === 'Raw') return walk(parse(node.value, { context: 'value' }), visit.bind(this));
    const feature = candidates(node, this).find(isKnown);
    if (!feature) return;
    const prefixed = `-webkit-${this.declaration?.property ?? node.property}`;
    const twin = this.block?.children.some(({ property }) => property === prefixed);
    const where = generate(this.rule?.prelude ?? node).slice(0, 60);
    uses.push({ feature, where, prefixes: twin ? ['-webkit-'] : [] });
  });
  return uses;
}
