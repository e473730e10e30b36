/** The site as files, for a host that does nothing but send them. */
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Files } from '../write-folder.js';
import { type CompilerFile, type CompilerFiles, indexOf } from './compiler-files.js';
import { siteFiles } from './files.js';

export async function staticSite(compilers: CompilerFiles): Promise<Files> {
  const files = new Map<string, string | Uint8Array>();
  for (const [path, contents] of siteFiles()) files.set(path, await contents());

  /** The page unpacks these. A worker may have to start by its address, so scripts stay as they are. */
  async function compress(file: CompilerFile): Promise<CompilerFile> {
    if (file.path.endsWith('.js')) return file;
    const [path, contents] = [`${file.path}.gz`, await promisify(gzip)(await file.read())];
    files.set(`compilers/${path}`, contents);
    return { ...file, path, bytes: contents.length };
  }
  const compressed = await Promise.all(
    Object.entries(compilers).map(async ([name, parts]) => [
      name,
      await Promise.all(parts.map(compress)),
    ]),
  );
  return files.set('compilers/index.json', indexOf(Object.fromEntries(compressed)));
}
