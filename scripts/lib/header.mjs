// Reads the declarations of maze_tac_toe.h. It knows only the few forms that the header uses.

/** @typedef {{ type: string, name: string, length: string | undefined }} Variable */
/**
 * @typedef {object} Header
 * @property {Map<string, number>} constants macros, and the members of nameless enums
 * @property {Map<string, string[]>} enums the members of each named one, which count from 0
 * @property {Map<string, Variable[]>} structs
 * @property {{ result: Variable, parameters: Variable[] }[]} functions
 */

/** @param {string} list @param {string} separator @returns {string[]} */
function items(list, separator) {
  return list
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** @param {string} declaration such as `mtt_board wins[MTT_MAX_COUNT]` @returns {Variable} */
function parseVariable(declaration) {
  const [, type, name, length] = /^(.*?) ?(\w+)(?:\[(.+)\])?$/.exec(declaration) ?? [];
  if (!type || !name) throw new Error(`Cannot read "${declaration}" in the header.`);
  return { type, name, length };
}

/** @param {string} members @param {Map<string, number>} known @returns {[string, number][]} */
function parseConstants(members, known) {
  return items(members, ',').map((member) => {
    const [name = '', sum = ''] = items(member, '=');
    const terms = items(sum, '+').map((term) => known.get(term) ?? Number(term));
    const value = terms.reduce((total, term) => total + term, 0);
    if (!sum || Number.isNaN(value)) throw new Error(`Cannot read "${member}" in the header.`);
    return [name, value];
  });
}

/** @param {string} text @returns {Header} */
export function parseHeader(text) {
  const code = text.replace(/\/\*.*?\*\//gs, '').replace(/\s+/g, ' ');
  /** @type {(pattern: RegExp) => [string, string][]} */
  const find = (pattern) => [...code.matchAll(pattern)].map(([, a = '', b = '']) => [a, b]);

  const enums = new Map(
    find(/typedef enum \{(.*?)\} (\w+);/g).map(([members, name]) => [name, items(members, ',')]),
  );
  const named = new Map([...enums.values()].flatMap((names) => names.map((name, i) => [name, i])));
  for (const member of named.keys()) {
    if (member.includes('=')) throw new Error(`"${member}" in the header must have no value.`);
  }
  return {
    enums,
    constants: new Map(
      [
        ...find(/(?<!typedef )enum \{(.*?)\};/g).map(([members]) => members),
        ...find(/#define (MTT_\w+) \((.*?)\)/g).map(([name, sum]) => `${name} = ${sum}`),
      ].flatMap((members) => parseConstants(members, named)),
    ),
    structs: new Map(
      find(/typedef struct \{(.*?)\} (\w+);/g).map(([fields, name]) => [
        name,
        items(fields, ';').map(parseVariable),
      ]),
    ),
    functions: find(/([\w *]+mtt_\w+)\((.*?)\);/g).map(([result, parameters]) => ({
      result: parseVariable(result.trim()),
      parameters: items(parameters, ',').map(parseVariable),
    })),
  };
}
