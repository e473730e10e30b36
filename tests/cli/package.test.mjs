// The package as others get it: a tarball, or a git URL.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join, posix } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { scratch, serve } from '../support/command.mjs';
import { EXAMPLE, pathTo } from '../support/mazes.mjs';

const folder = scratch();
// As from a user's own shell, and not from inside `npm test`.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_registry|config_cache)|INIT_CWD)/.test(name),
  ),
);
const run = (program, args, cwd, input) =>
  execFileSync(program, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];

const MANIFEST = JSON.parse(readFileSync(pathTo('package.json')));
/** For installs that stop before they build, so need not unpack the compilers and the test tools. */
const SLIM = {
  ...MANIFEST,
  devDependencies: { esbuild: MANIFEST.devDependencies.esbuild },
  peerDependencies: {},
};

/** The largest packages, which a build does not use and an install would spend its time unpacking. */
const UNUSED = /playwright|biome|arethetypeswrong|browser-compat|jsdom|axe/;
const LEAN = {
  ...SLIM,
  devDependencies: Object.fromEntries(
    Object.entries(MANIFEST.devDependencies).filter(([name]) => !UNUSED.test(name)),
  ),
};

const [packed] = JSON.parse(
  run('npm', ['pack', '--json', '--pack-destination', folder], pathTo('')),
);
const tarball = join(folder, packed.filename);

/** The working tree, as a repository of its own, with this package.json. */
function repository(label, manifest) {
  const copy = join(folder, label);
  const ignored = ['.git', 'build', 'dist', 'node_modules', 'tests'];
  for (const name of readdirSync(pathTo('')).filter((entry) => !ignored.includes(entry)))
    cpSync(pathTo(name), join(copy, name), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  for (const args of [
    ['init'],
    ['add', '.'],
    ['-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Copy'],
  ])
    run('git', args, copy);
  return copy;
}

function emptyProject(name) {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  return project;
}

/** Every program on PATH but Emscripten's. */
function withoutEmscripten() {
  const bin = join(folder, 'bin');
  if (!existsSync(bin)) {
    mkdirSync(bin);
    const programs = env.PATH.split(delimiter)
      .filter(existsSync)
      .reverse()
      .flatMap((path) => readdirSync(path).map((name) => [name, join(path, name)]));
    for (const [name, path] of new Map(programs))
      if (!/^em(cc|cmake)/.test(name)) symlinkSync(path, join(bin, name));
  }
  return { ...env, PATH: bin, EMSDK: '' };
}

async function assertWorks(context, project) {
  const command = join(project, 'node_modules/.bin/maze-tac-toe');
  assert.equal(run(command, [], project, EXAMPLE), '8\n');
  const script = `import 'maze-tac-toe/element'; import * as api from 'maze-tac-toe';
    console.log(api.solve(${JSON.stringify(EXAMPLE)}).count, Object.keys(api).join())`;
  assert.equal(
    run(process.execPath, ['--input-type=module', '-e', script], project),
    '8 MazeError,explain,generate,search,solve,walk\n',
  );
  const address = await serve(context, ['--port', '0'], command);
  assert.match(await (await fetch(address)).text(), /<title>Maze Tac Toe/);
  assert.equal((await fetch(`${address}maze-tac-toe.js`)).status, 200);
}

/** It says how to get the compilers, and once they are there it needs nothing else. */
function assertWritesSite(project) {
  const site = (...args) =>
    spawnSync(join(project, 'node_modules/.bin/maze-tac-toe'), ['site', 'out', ...args], {
      cwd: project,
      env: withoutEmscripten(),
      encoding: 'utf8',
    });
  const compilers = Object.entries(MANIFEST.peerDependencies);
  const refused = site();
  assert.deepEqual([refused.status, existsSync(join(project, 'out'))], [2, false]);
  const line = `npm install ${compilers.map((pair) => pair.join('@')).join(' ')}`;
  assert.ok(refused.stderr.includes(`  ${line}\n`), refused.stderr);

  mkdirSync(join(project, 'node_modules/@yowasp'));
  for (const [name] of compilers)
    symlinkSync(pathTo(`node_modules/${name}`), join(project, 'node_modules', name));
  mkdirSync(join(project, 'out'));
  writeFileSync(join(project, 'out/index.html'), 'mine');
  assert.match(site().stderr, /index\.html exists already/);
  assert.deepEqual(readdirSync(join(project, 'out')), ['index.html']);
  assert.equal(site('--force').status, 0);
  for (const name of ['docs/lesson-plan.html', 'compilers/index.json', 'NOTICES.txt'])
    assert.ok(existsSync(join(project, 'out', name)), name);
  assert.match(
    readFileSync(join(project, 'out/index.html'), 'utf8'),
    /rel="license" href="NOTICES/,
  );
}

test('every script but the workers has a source map that leads to the TypeScript', () => {
  // Workers start from blobs, from which no map could be found. The precompiling scripts are built as they are.
  const scripts = packed.files.filter(({ path }) =>
    /^dist\/((?!precompile)[^/]*\.js|index\.html)$/.test(path),
  );
  for (const { path } of scripts) {
    const [, name] = /\/\/# sourceMappingURL=(.+)/.exec(readFileSync(pathTo(path), 'utf8'));
    const map = posix.join(path, '..', name);
    assert.ok(
      packed.files.some((file) => file.path === map),
      map,
    );
  }
  const script = "import { solve } from 'maze-tac-toe'; solve('')";
  const { stderr } = spawnSync(
    process.execPath,
    ['--enable-source-maps', '--input-type=module', '-e', script],
    { cwd: pathTo(''), encoding: 'utf8' },
  );
  assert.match(stderr, /src\/binding\/read\.ts:\d+/);
});

test('the page is at most 210 kB gzipped', () => {
  const { length } = gzipSync(readFileSync(pathTo('dist/index.html')));
  assert.ok(length <= 210_000, String(length));
});

test('the API alone is at most 52 kB gzipped', () => {
  const { inputs } = buildSync({
    absWorkingDir: pathTo('.'),
    entryPoints: ['dist/index.js'],
    bundle: true,
    metafile: true,
    write: false,
  }).metafile;
  const api = Buffer.concat(Object.keys(inputs).map((file) => readFileSync(pathTo(file))));
  const { length } = gzipSync(api);
  assert.ok(length <= 52_000, String(length));
});

test('the tarball holds neither Clang nor Pyodide, and passes publint and the check of its types', () => {
  // Pyodide, the smaller, is 6 MB. Java's classes come with the package, where the build found a JDK.
  const budget = existsSync(pathTo('dist/java')) ? 12_000_000 : 4_000_000;
  assert.ok(statSync(tarball).size < budget, String(statSync(tarball).size));
  assert.deepEqual(
    packed.files
      .map(({ path }) => path)
      .filter((path) => !path.startsWith('dist/'))
      .sort(),
    ['LICENSE', 'README.md', 'package.json'],
  );
  run(pathTo('node_modules/.bin/publint'), ['run', '--strict', tarball], folder);
  run(
    pathTo('node_modules/.bin/attw'),
    [tarball, '--profile', 'esm-only', '--entrypoints', '.', './element'],
    folder,
  );
});

test('the manifest describes the element', () => {
  const [element] = JSON.parse(readFileSync(pathTo('dist/custom-elements.json'))).modules[0]
    .declarations;
  const names = (list) =>
    list
      .map(({ name }) => name)
      .sort()
      .join(' ');
  assert.equal(element.tagName, 'maze-tac-toe');
  assert.equal(
    names(element.attributes),
    'algorithm autoplay board chapter compact compilers discover hide-answer highlight maze readonly src step theme view views',
  );
  assert.equal(
    names(element.events),
    'maze-checked maze-edited maze-error maze-guessed maze-solved maze-step maze-won',
  );
  assert.equal(
    names(element.members.filter(({ kind }) => kind === 'method')),
    'choose pause play seek',
  );
});

test('the tarball installs without a compiler, works, and has types', async (context) => {
  const project = emptyProject('from-tarball');
  execFileSync('npm', [...INSTALL, tarball], {
    cwd: project,
    env: withoutEmscripten(),
    stdio: 'pipe',
  });
  await assertWorks(context, project);
  for (const compiler of ['pyodide', '@yowasp'])
    assert.ok(!existsSync(join(project, 'node_modules', compiler)), compiler);
  assertWritesSite(project);
  const source = `import { solve } from 'maze-tac-toe'; import 'maze-tac-toe/element';
    const element = document.createElement('maze-tac-toe');
    element.addEventListener('maze-solved', ({ detail }) => detail.count === solve(element.maze).count);
    // @ts-expect-error
    element.result = null;`;
  writeFileSync(join(project, 'use.ts'), source);
  run(
    pathTo('node_modules/.bin/tsc'),
    ['--strict', '--noEmit', '--module', 'nodenext', 'use.ts'],
    project,
  );
});

test('a git URL builds as it installs, and works', async (context) => {
  const project = emptyProject('from-git');
  run('npm', [...INSTALL, `git+${pathToFileURL(repository('whole', LEAN))}`], project);
  await assertWorks(context, project);
});

test('without emcc, a git URL fails with the command that fixes it', () => {
  const options = { cwd: emptyProject('no-compiler'), env: withoutEmscripten(), encoding: 'utf8' };
  const { status, stderr } = spawnSync(
    'npm',
    [...INSTALL, `git+${pathToFileURL(repository('slim', SLIM))}`],
    options,
  );
  assert.notEqual(status, 0);
  assert.match(stderr, /apt-get install -y --no-install-recommends emscripten/);
});

test('without emcc, npm install in a checkout still succeeds', () => {
  const { status, stdout, stderr } = spawnSync('npm', INSTALL, {
    cwd: repository('checkout', SLIM),
    env: withoutEmscripten(),
    encoding: 'utf8',
  });
  assert.equal(status, 0, stderr);
  assert.match(stdout + stderr, /Not built yet/);
});
