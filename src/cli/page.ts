/** The built page, which ships beside the command. */
export function builtFile(name: 'index.html' | 'maze-tac-toe.js'): URL {
  return new URL(name, import.meta.url);
}
