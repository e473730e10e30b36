// The modules that TypeScript imports from the engine. They are ordinary files, so tests import src/ as it is.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from './process.mjs';

/**
 * Writes `folder`/wasm.js, whose default export is the bytes of `folder`/engine.wasm.
 * @param {string} folder
 * @returns {void}
 */
export function writeWasmModule(folder) {
  buildSync({
    absWorkingDir: join(ROOT, folder),
    entryPoints: { wasm: 'engine.wasm' },
    outdir: '.',
    loader: { '.wasm': 'binary' },
    format: 'esm',
    target: 'es2022',
  });
  writeFileSync(
    join(ROOT, folder, 'wasm.d.ts'),
    'declare const bytes: Uint8Array<ArrayBuffer>;\nexport default bytes;\n',
  );
}
