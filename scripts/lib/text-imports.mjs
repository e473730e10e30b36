// Source files of other languages are imported as text. src/text.d.ts tells TypeScript the same.
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';

export const TEXT_ENDINGS = ['.c', '.h', '.cpp', '.java', '.py', '.css'];

/** @type {import('node:module').LoadHook} */
export async function load(url, context, nextLoad) {
  if (!TEXT_ENDINGS.includes(extname(new URL(url).pathname))) return nextLoad(url, context);
  const text = await readFile(new URL(url), 'utf8');
  return { format: 'module', source: `export default ${JSON.stringify(text)}`, shortCircuit: true };
}
