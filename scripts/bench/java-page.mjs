// Runs in the page. It drives Java's worker itself, so that no time limit or scaling comes between.
import { wrap } from 'comlink';

/** @typedef {import('../../web/runners/java/worker.js').JavaFunctions} JavaFunctions */

/** @param {string} name @returns {Promise<Blob>} */
async function jar(name) {
  /** @type {{ java: { path: string }[] }} */
  const { java } = await (await fetch('/compilers/index.json')).json();
  return (await fetch(`/compilers/${java.find(({ path }) => path.endsWith(name))?.path}`)).blob();
}

/** @param {Blob} [compiler] @returns {Promise<{ worker: Worker, functions: JavaFunctions }>} */
async function start(compiler) {
  const worker = new Worker('/compilers/java.js');
  const functions = /** @type {JavaFunctions} */ (/** @type {unknown} */ (wrap(worker)));
  await functions.load(await jar('library.jar'), compiler);
  return { worker, functions };
}

const javac = jar('javac.jar').then(start);

/** @param {import('./java.mjs').Sample} sample @param {string[]} mazes @returns {Promise<import('./java.mjs').Timed>} */
async function timeJava({ file, text, main }, mazes) {
  const compilation = await (await javac).functions.compile(file, text);
  if (!('classes' in compilation)) throw new Error(JSON.stringify(compilation));
  const { worker, functions } = await start();
  await functions.install(compilation.classes, main);
  const last = { stdout: '', seconds: 0 };
  worker.addEventListener('message', ({ data }) => {
    last.stdout += data.stdout ?? '';
  });
  for (const maze of mazes) {
    last.stdout = '';
    last.seconds = (await functions.run(main, { maze, files: [] }, 1)).seconds;
  }
  worker.terminate();
  return last;
}

Object.assign(self, { timeJava });
