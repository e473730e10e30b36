/** A thread of the command, in Node. It is given Pyodide's folder, and posts a library that starts sooner. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import addBytecode from './add_bytecode.py';

const { folder }: { folder: string } = workerData;
const { loadPyodide }: typeof import('pyodide') = await import(
  pathToFileURL(join(folder, 'pyodide.mjs')).href
);
const pyodide = await loadPyodide();
pyodide.runPython(addBytecode);
const library: string = pyodide.globals.get('add_bytecode')();
parentPort?.postMessage({ 'python_stdlib.zip': pyodide.FS.readFile(library) });
