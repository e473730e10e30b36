/**
 * C++ headers that are precompiled for the page. They are too large for this package, and only the
 * installed Clang can make them. That takes some seconds, so they are kept in node_modules/.cache,
 * under a name that changes whenever the script that makes them does.
 */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { unzipSync, zipSync } from 'fflate';
import { COMPILERS } from '../compilers.js';
import { builtFile } from '../page.js';
import { tell } from '../terminal.js';

type Headers = Record<string, Uint8Array>;

const SCRIPT = builtFile('precompile.js');
/** From the folder of Clang's files, which is node_modules/@yowasp/clang/gen. */
const CACHE = '../../../.cache/maze-tac-toe';

async function precompile(clangFolder: string): Promise<Headers> {
  tell('Preparing C++ for the page. That takes about ten seconds.');
  const thread = new Worker(SCRIPT, {
    workerData: COMPILERS.clang.files.map((file) => join(clangFolder, file)),
  });
  const [headers] = await once(thread, 'message');
  return headers;
}

/** The file appears whole or not at all, as another command may be reading it. */
async function keep(path: string, headers: Headers): Promise<void> {
  await rm(dirname(path), { recursive: true, force: true });
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.${process.pid}`, zipSync(headers, { level: 0 }));
  await rename(`${path}.${process.pid}`, path);
}

/** By the names of their files. If they cannot be made there are none, and compiling is only slower. */
export async function precompiledHeaders(clangFolder: string): Promise<Headers> {
  const hash = createHash('sha256').update(await readFile(SCRIPT));
  const path = join(clangFolder, CACHE, `${hash.digest('hex')}.zip`);
  try {
    return unzipSync(await readFile(path));
  } catch {
    const headers = await precompile(clangFolder).catch((error: Error) =>
      tell(`C++ will compile more slowly, as its headers could not be prepared: ${error.message}`),
    );
    // Where the cache cannot be written, they are made again next time.
    if (headers) await keep(path, headers).catch(() => {});
    return headers ?? {};
  }
}
