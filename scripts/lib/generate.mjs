// Writes build/generated/: all that TypeScript knows about the engine, as ordinary modules.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHeader } from './header.mjs';
import { ROOT } from './process.mjs';

/** @typedef {import('./header.mjs').Header} Header */
/** @typedef {{ bytes: number, align: number, read: (at: string) => string }} Layout */

const HEADER = 'src/engine/maze_tac_toe.h';
const FOLDER = join(ROOT, 'build/generated');

/** @type {(name: string) => string} */
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
/** @type {(offset: number, align: number) => number} */
const aligned = (offset, align) => Math.ceil(offset / align) * align;
/** @type {(bytes: number, read: Layout['read']) => Layout} */
const scalar = (bytes, read) => ({ bytes, align: bytes, read });

/** How wasm32 stores each type. Enums and structs are added as they are met. @returns {Map<string, Layout>} */
function scalarLayouts() {
  const word = scalar(4, (at) => `view.getInt32(${at}, true)`);
  return new Map([
    ['bool', scalar(1, (at) => `view.getUint8(${at}) !== 0`)],
    ['int64_t', scalar(8, (at) => `Number(view.getBigInt64(${at}, true))`)],
    ['int32_t', word],
    ['uint32_t', word],
    ['mtt_board', word],
    ['mtt_moves', word],
  ]);
}

/** MTT_ERROR_BAD_CELL becomes 'bad-cell'. @param {string} type @param {string[]} members @returns {string} */
function enumSource(type, members) {
  const prefix = new RegExp(`^(${type.toUpperCase()}|MTT_ERROR|MTT)_`);
  const names = members.map((name) => name.replace(prefix, '').toLowerCase().replaceAll('_', '-'));
  return `export const ${type} = ${JSON.stringify(names)} as const;`;
}

/** @param {Header} header @param {string} struct @param {Map<string, Layout>} layouts @returns {string} */
function structSource({ structs, constants }, struct, layouts) {
  let offset = 0;
  let align = 1;
  const fields = (structs.get(struct) ?? []).map(({ type, name, length }) => {
    const layout = layouts.get(type);
    const count = length ? constants.get(length) : 1;
    if (!layout || !count) throw new Error(`Cannot lay out ${struct}.${name}.`);
    const first = aligned(offset, layout.align);
    offset = first + count * layout.bytes;
    align = Math.max(align, layout.align);
    // Few items of an array are ever wanted, so each is read when asked for: ask before the next call.
    const value = length
      ? `(index: number) => ${layout.read(`at + ${first} + index * ${layout.bytes}`)}`
      : layout.read(`at + ${first}`);
    return `  ${camel(name)}: ${value},\n`;
  });
  const bytes = aligned(offset, align);
  layouts.set(struct, { bytes, align, read: (at) => `${struct}.read(view, ${at})` });
  return `export const ${struct} = { bytes: ${bytes}, read: (view: DataView, at: number) => ({\n${fields.join('')}}) };`;
}

/** @param {Header['functions'][number]} declaration @returns {string} */
function functionSource({ result, parameters }) {
  const list = parameters.map(
    ({ type, name }) => `${camel(name)}: ${type === 'bool' ? 'boolean' : 'number'}`,
  );
  return `  ${result.name}(${list.join(', ')}): ${result.type === 'void' ? 'void' : 'number'};`;
}

/** @param {Header} header @returns {string[]} */
function typeSources(header) {
  const layouts = scalarLayouts();
  for (const type of header.enums.keys()) {
    const read = (/** @type {string} */ at) => `${type}[view.getInt32(${at}, true)]!`;
    layouts.set(type, scalar(4, read));
  }
  return [
    ...[...header.enums].map(([type, members]) => enumSource(type, members)),
    ...[...header.structs.keys()].map((struct) => structSource(header, struct, layouts)),
    `export interface Functions {\n${header.functions.map(functionSource).join('\n')}\n}`,
  ];
}

/** @param {string} name @param {string[]} lines @returns {void} */
function write(name, lines) {
  writeFileSync(join(FOLDER, name), `// Generated from ${HEADER}.\n${lines.join('\n')}\n`);
}

/** @param {string} wasm a compiled engine @returns {string} */
export function wasmSource(wasm) {
  return `export const WASM_BASE64: string = '${readFileSync(join(ROOT, wasm), 'base64')}';`;
}

/** @param {string} wasm the compiled engine @returns {void} */
export function generateModules(wasm) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const header = parseHeader(readFileSync(join(ROOT, HEADER), 'utf8'));
  write(
    'constants.ts',
    [...header.constants].map(([name, value]) => `export const ${name.slice(4)} = ${value};`),
  );
  write('types.ts', typeSources(header));
  write('wasm.ts', [wasmSource(wasm)]);
}
