/**
 * Files that make the page's compilers quicker: C++ headers, and Python's library with its bytecode.
 * They are too large for this package, and only the installed compiler can make them. That takes
 * some seconds, so they are kept in node_modules/.cache, under a name that changes whenever the
 * script that makes them does.
 */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { unzipSync, zipSync } from 'fflate';
import { COMPILERS, type CompilerName } from '../compilers.js';
import { builtFile } from '../page.js';
import { tell } from '../terminal.js';

/** Each file is listed by its name. */
type Precompiled = Record<string, Uint8Array>;

const scriptFor = (name: CompilerName): URL => builtFile(`precompile-${name}.js`);

async function precompile(name: CompilerName, folder: string): Promise<Precompiled> {
  const { languages, files } = COMPILERS[name];
  tell(`Preparing ${languages} for the page. That takes about ten seconds.`);
  const thread = new Worker(scriptFor(name), { workerData: { folder, files } });
  const [made] = await once(thread, 'message');
  return made;
}

/** The file appears whole or not at all, as another command may be reading it. */
async function keep(path: string, made: Precompiled): Promise<void> {
  await rm(dirname(path), { recursive: true, force: true });
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.${process.pid}`, zipSync(made, { level: 0 }));
  await rename(`${path}.${process.pid}`, path);
}

/** `folder` has the compiler's files. If nothing can be made, the page is only slower. */
export async function precompiled(name: CompilerName, folder: string): Promise<Precompiled> {
  const { languages, version, nodeModules } = COMPILERS[name];
  const hash = createHash('sha256').update(await readFile(scriptFor(name)));
  const cache = join(folder, nodeModules, '.cache/maze-tac-toe', name);
  const path = join(cache, `${version}-${hash.digest('hex')}.zip`);
  try {
    return unzipSync(await readFile(path));
  } catch {
    const made = await precompile(name, folder).catch((error: Error) =>
      tell(`${languages} will be slower in the page, because preparing failed: ${error.message}`),
    );
    // Where the cache cannot be written, they are made again next time.
    if (made) await keep(path, made).catch(() => {});
    return made ?? {};
  }
}
