/** Puts a shape from src/draw into a template's `<svg>`, and later changes only what differs. */
import { Directive, directive } from 'lit/directive.js';
import type { Shape } from '../../src/draw/svg.js';

const SVG = 'http://www.w3.org/2000/svg';

/** Returns the node, or a new one if there was none of this kind. */
function redraw(shape: Shape, before: Shape | undefined, node: Element | undefined): Element {
  if (!node || before?.tag !== shape.tag) {
    const blank = { tag: shape.tag, attributes: {}, content: [] };
    return redraw(shape, blank, document.createElementNS(SVG, shape.tag));
  }
  if (before === shape) return node;
  for (const name of Object.keys({ ...before.attributes, ...shape.attributes })) {
    const value = shape.attributes[name];
    if (value === before.attributes[name]) continue;
    if (value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, String(value));
  }
  if (typeof shape.content !== 'string') redrawChildren(node, shape.content, before.content);
  else if (shape.content !== before.content) node.textContent = shape.content;
  return node;
}

function redrawChildren(parent: Element, shapes: readonly Shape[], before: Shape['content']): void {
  const nodes = [...parent.children];
  shapes.forEach((shape, index) => {
    const node = nodes[index];
    const redrawn = redraw(shape, typeof before === 'string' ? undefined : before[index], node);
    if (!node) parent.append(redrawn);
    else if (node !== redrawn) node.replaceWith(redrawn);
  });
  for (const node of nodes.slice(shapes.length)) node.remove();
}

export const drawn: (shape: Shape) => unknown = directive(
  class extends Directive {
    #shape: Shape | undefined;
    #node: Element | undefined;

    render(shape: Shape): Element {
      this.#node = redraw(shape, this.#shape, this.#node);
      this.#shape = shape;
      return this.#node;
    }
  },
);
