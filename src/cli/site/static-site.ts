/** The site as files, for a host that does nothing but send them. */
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { type CompilerFile, type Compilers, compilerIndex } from '../compilers.js';
import type { Files } from '../write-folder.js';
import { siteFiles } from './files.js';

export async function staticSite(compilers: Compilers): Promise<Files> {
  const files = new Map<string, string | Uint8Array>();
  for (const [path, contents] of siteFiles()) files.set(path, await contents());

  /** The page unpacks what is compressed. Scripts are imported by address, so stay as they are. */
  async function add(file: CompilerFile): Promise<CompilerFile> {
    const plain = await readFile(file.source);
    const [path, contents] = file.path.endsWith('.js')
      ? [file.path, plain]
      : [`${file.path}.gz`, await promisify(gzip)(plain)];
    files.set(`compilers/${path}`, contents);
    return { ...file, path, bytes: contents.length };
  }
  const added = await Promise.all(
    Object.entries(compilers).map(async ([name, parts]) => [
      name,
      await Promise.all(parts.map(add)),
    ]),
  );
  return files.set('compilers/index.json', compilerIndex(Object.fromEntries(added)));
}
