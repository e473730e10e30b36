/** The built page, which ships beside the command. */
export function builtFile(name: string): URL {
  return new URL(name, import.meta.url);
}
