/** A thread of the command, in Node. It is given Clang's files, and posts the precompiled headers. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { loadLlvm, runClang } from './llvm.js';
import { PRECOMPILED, precompileCommand } from './precompiled.js';

const { folder, files }: { folder: string; files: string[] } = workerData;
await loadLlvm(
  Object.fromEntries(files.map((file) => [file, new Blob([readFileSync(join(folder, file))])])),
);
const headers: Record<string, Uint8Array> = {};
for (const wanted of PRECOMPILED) {
  const { output, made } = await runClang(precompileCommand(wanted), headers);
  if (!made) throw new Error(output);
  headers[wanted.file] = made;
}
parentPort?.postMessage(headers);
