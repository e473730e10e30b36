// The syntax and the built-ins that scripts use. TypeScript says whose `.at()` a call means.
import { relative } from 'node:path';
import { transformSync } from 'esbuild';
import ts from 'typescript';
import { ESBUILD_TARGET } from '../../scripts/lib/oldest-browsers.mjs';
import { ROOT } from '../../scripts/lib/process.mjs';
import { isKnown } from './support.mjs';

const OPTIONS = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.NodeNext,
  allowJs: true,
  types: [],
};

/** It is too new if esbuild would have to rewrite any of it. */
export function hasNewerSyntax(code) {
  const compiled = (target) => transformSync(code, { target, logLevel: 'silent' }).code;
  return compiled(ESBUILD_TARGET) !== compiled('esnext');
}

function memberFeatures(owner, member) {
  const name = owner
    .replace(/^Readonly|Constructor$|Object$/g, '')
    .replace(/^(Big)?(Uint|Int|Float)\d+\w*Array$/, 'TypedArray');
  return [owner, name].flatMap((type) => [
    `api.${type}.${member}`,
    `api.${type}.${member}_static`,
    `javascript.builtins.${type.replace(/Constructor$/, '')}.${member}`,
  ]);
}

/** A type's name and its ancestors': MDN lists what a mixin gives under the classes that have it. */
function lineage(checker, type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => lineage(checker, part));
  const declared = type.target ?? type;
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [type.symbol?.name ?? '', ...bases.flatMap((base) => lineage(checker, base))];
}

/** The paths under which MDN might list a name that the browser provides. */
function candidates(checker, node, declaration) {
  const { parent, text } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node)
    return ['api', 'api.Window', 'javascript.builtins'].map((owner) => `${owner}.${text}`);
  const receiver = parent.expression;
  const type = checker.getApparentType(checker.getTypeAtLocation(receiver).getNonNullableType());
  const owners = [
    declaration.parent.name?.text ?? '',
    receiver.text ?? '',
    ...lineage(checker, type),
  ];
  return [...owners.flatMap((owner) => memberFeatures(owner, text)), `api.${text}`];
}

/** Lit's templates set properties and attributes that TypeScript does not see. */
function templateFeatures(text) {
  const properties = [...text.matchAll(/\s\.(\w+)=$/g)].flatMap(([, name]) => [
    `api.Element.${name}`,
    `api.HTMLElement.${name}`,
  ]);
  return /\spopover[\s=>]/.test(text) ? [...properties, 'api.HTMLElement.popover'] : properties;
}

/** The features that these files use, and the files that they import. */
export function scriptFeatures(paths) {
  const program = ts.createProgram(paths, OPTIONS);
  const checker = program.getTypeChecker();
  const isBuiltIn = (node) => program.isSourceFileDefaultLibrary(node.getSourceFile());
  const featuresOf = (node) => {
    if (ts.isTemplateLiteralToken(node)) return templateFeatures(node.text).filter(isKnown);
    if (!ts.isIdentifier(node)) return [];
    const declaration = checker.getSymbolAtLocation(node)?.declarations?.find(isBuiltIn);
    return declaration ? candidates(checker, node, declaration).filter(isKnown).slice(0, 1) : [];
  };

  const uses = [];
  for (const file of program.getSourceFiles().filter((file) => !file.isDeclarationFile)) {
    const visit = (node) => {
      if (ts.isTypeNode(node)) return;
      for (const feature of featuresOf(node)) {
        const { line } = file.getLineAndCharacterOfPosition(node.getStart(file));
        uses.push({ feature, where: `${relative(ROOT, file.fileName)}:${line + 1}` });
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return uses;
}

/** The style sheets that a bundle carries as strings. */
export function sheetsIn(code) {
  const sheets = [];
  const visit = (node) => {
    if (ts.isStringLiteralLike(node) && /^[^<{]+(\{[^{]+)?\{[-\w]+:.*\}\s*$/s.test(node.text))
      sheets.push(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('bundle.js', code, ts.ScriptTarget.ESNext));
  return sheets.filter((text) => !/(?<![.-])\b(function|return|#include)\b|=>/.test(text));
}
