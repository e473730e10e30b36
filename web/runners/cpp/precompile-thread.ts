/** A thread of the command, in Node. It is given the paths of Clang's files, and posts the precompiled headers. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { loadLlvm, runClang } from './llvm.js';
import { PRECOMPILED, precompileCommand } from './precompiled.js';

const paths: string[] = workerData;
await loadLlvm(
  Object.fromEntries(paths.map((path) => [basename(path), new Blob([readFileSync(path)])])),
);
const headers: Record<string, Uint8Array> = {};
for (const wanted of PRECOMPILED) {
  const { output, made } = await runClang(precompileCommand(wanted), headers);
  if (!made) throw new Error(output);
  headers[wanted.file] = made;
}
parentPort?.postMessage(headers);
