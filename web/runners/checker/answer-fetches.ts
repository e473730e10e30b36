import type { Download } from '../download.js';

/** Clang and Pyodide insist on fetching their own files. This answers them from the download. */
export function answerFetchesFrom(files: Download['files']): void {
  globalThis.fetch = async (url) => {
    const name = String(url).replace(/^.*\//, '');
    const type = name.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream';
    return new Response(files[name], { headers: { 'Content-Type': type } });
  };
}
