// npm run site: all that a static host needs, in build/site.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { setUpAndBuild } from './lib/build.mjs';
import { ROOT, stop } from './lib/process.mjs';

await setUpAndBuild();
// Imported late, because tsx may have been installed only a moment ago.
const { tsImport } = await import('tsx/esm/api');
/** @type {typeof import('../src/cli/compilers.js')} */
const { COMPILERS, compilerIndex, installedCompilers } = await tsImport(
  '../src/cli/compilers.ts',
  import.meta.url,
);

const site = join(ROOT, 'build/site');

/** @param {string} path @param {string | Uint8Array} contents @returns {void} */
function write(path, contents) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), contents);
}

/**
 * The page unpacks what is compressed, so the host need not know how. Scripts are imported by
 * their addresses, and stay as they are.
 * @param {import('../src/cli/compilers.js').CompilerFile} file
 * @returns {Promise<import('../src/cli/compilers.js').CompilerFile>}
 */
async function publish(file) {
  const plain = readFileSync(file.source);
  const [path, contents] = file.path.endsWith('.js')
    ? [file.path, plain]
    : [`${file.path}.gz`, await promisify(gzip)(plain)];
  write(`compilers/${path}`, contents);
  return { ...file, path, bytes: contents.length };
}

const compilers = installedCompilers();
if (Object.keys(COMPILERS).some((name) => !compilers[name]))
  stop('The compilers are missing. Run:\n\n  npm ci\n');

rmSync(site, { recursive: true, force: true });
for (const name of ['maze-tac-toe.js', 'lesson.html', 'compilers'])
  cpSync(join(ROOT, 'dist', name), join(site, name), { recursive: true });
// This tells the page that the lesson is beside it.
const page = readFileSync(join(ROOT, 'dist/index.html'), 'utf8');
write('index.html', page.replace('</head>', '<link rel="help" href="lesson.html">\n</head>'));

for (const [name, files] of Object.entries(compilers))
  compilers[name] = await Promise.all(files.map(publish));
write('compilers/index.json', compilerIndex(compilers));

const licences = join(site, 'compilers/licences');
cpSync(join(ROOT, 'scripts/licences'), licences, { recursive: true });
cpSync(
  join(ROOT, 'node_modules/@bjorn3/browser_wasi_shim/LICENSE-MIT'),
  join(licences, 'LICENSE-wasi-shim.txt'),
);
console.log(site);
