// The page's Java virtual machine, against real Java.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { findJdk17 } from '../../scripts/lib/tools.mjs';
import { EXAMPLE, pathTo } from '../support/mazes.mjs';

const sources = [];
const realFunction = Function;
// The machine keeps `Function` as it loads, so this sees all the source that it ever makes.
globalThis.Function = new Proxy(realFunction, {
  apply: (_, __, texts) => sources.push(texts.join()) && realFunction(...texts),
});
const vm = await import('../../web/runners/java/vm/vm.ts');
globalThis.Function = realFunction;
const { MNEMONICS, readCode } = await import('../../web/runners/java/vm/bytecode.ts');
const { readClassFile } = await import('../../web/runners/java/vm/class-file.ts');
const { Unsupported } = await import('../../web/runners/java/vm/unsupported.ts');
const { addCompiler, compile } = await import('../../web/runners/java/javac.ts');
const { openJar } = await import('../../web/runners/java/jar.ts');

const folder = mkdtempSync(join(tmpdir(), 'java-test-'));
after(() => rmSync(folder, { recursive: true }));

function real(tool, args) {
  return new Promise((resolve) => {
    const done = (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr });
    execFile(join(findJdk17(), 'bin', tool), args, { cwd: folder }, done).stdin.end(EXAMPLE);
  });
}

function ours(mainClass) {
  const printed = { stdout: [], stderr: [], files: [] };
  const text = (stream) => Buffer.concat(printed[stream]).toString();
  try {
    const status = vm.runMain(mainClass, {
      ...{ input: Buffer.from(EXAMPLE), files: new Map(), heapBytes: 2 ** 28, stackBytes: 2 ** 26 },
      onWrite: (destination, bytes) => printed[destination].push(bytes),
      onMillionDeepCalls() {},
    });
    return { status, stdout: text('stdout'), stderr: text('stderr') };
  } catch (error) {
    return { error, stdout: text('stdout') };
  }
}

const PROGRAMS = pathTo('tests/programs/jvm');
const paths = readdirSync(PROGRAMS).map((name) => join(PROGRAMS, name));
const built = await real('javac', [
  '-J-XX:TieredStopAtLevel=1',
  '-encoding',
  'UTF-8',
  '-d',
  '.',
  ...paths,
]);
assert.equal(built.status, 0, built.stderr);
const classes = new Map(
  readdirSync(folder).map((name) => [basename(name, '.class'), readFileSync(join(folder, name))]),
);
vm.addLibrary(openJar(readFileSync(pathTo('dist/java/library.jar'))));
vm.boot();
vm.addProgram(classes);

const FLAGS =
  '-Xmx256m -Xss64m -XX:+UseSerialGC -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US';
const COMPARED = paths.map((path) => basename(path, '.java')).filter((name) => name !== 'Lacking');

for (const name of COMPARED)
  test(`${name}.java does what it does in real Java`, async () => {
    const expected = await real('java', [...FLAGS.split(' '), '-cp', '.', name]);
    assert.notEqual(expected.stdout, '');
    assert.deepEqual(ours(name), expected);
  });

test('a second run begins as the first did', () => {
  for (const name of ['Fresh', 'Reading', 'Threads', 'Language'])
    assert.deepEqual(ours(name), ours(name));
});

test('those programs use every instruction that javac writes', () => {
  const unused = new Set(MNEMONICS);
  for (const bytes of classes.values()) {
    const { methods, pool } = readClassFile(bytes);
    for (const reader of methods.flatMap(({ attribute }) => attribute('Code') ?? [])) {
      const start = reader.at + 8;
      for (const { pc } of readCode(reader, pool).instructions)
        unused.delete(MNEMONICS[bytes[start + pc]]);
    }
  }
  assert.deepEqual([...unused], ['nop', 'swap', 'jsr', 'ret', 'jsr_w']);
});

test('what the machine lacks ends the run, and no handler sees that', () => {
  const names = [...classes.keys()].filter((name) => name.startsWith('Lacking$'));
  assert.equal(names.length, 9);
  for (const name of names) {
    const { error, stdout } = ours(name);
    assert.deepEqual([error instanceof Unsupported, stdout], [true, ''], `${name}: ${error}`);
  }
});

test("a program's names and strings never become JavaScript", () => {
  ours('Language');
  const all = sources.join('\n');
  assert.match(all, /java_util_HashMap_putVal/);
  assert.equal(/größe|__proto__|Disc\b|Shadow|twice|lineOf|throw 1;|MOO|stuck/.exec(all), null);
});

test('javac writes the same classes and the same errors as in real Java', async () => {
  addCompiler(openJar(readFileSync(pathTo('dist/java/javac.jar'))));
  const made = compile(
    'Language.java',
    readFileSync(join(PROGRAMS, 'Language.java'), 'utf8'),
  ).classes;
  assert.ok(made.size > 10);
  for (const [name, bytes] of made) assert.deepEqual(Buffer.from(bytes), classes.get(name), name);

  const broken = pathTo('tests/programs/java/lossy_double.java');
  const { stderr } = await real('javac', ['-J-XX:TieredStopAtLevel=1', '-d', '.', broken]);
  const { errors } = compile('lossy_double.java', readFileSync(broken, 'utf8'));
  assert.equal(errors, stderr.replaceAll(broken, 'lossy_double.java'));
});

test("an IDE's stray import compiles, and a class that we lack is never the program's mistake", () => {
  const withImports = (imports, field) => compile('A.java', `${imports} class A { ${field} }`);
  assert.ok(withImports('import java.sql.Array; import javax.swing.*;', 'int n;').classes);
  assert.match(
    withImports('import java.util.*; import java.awt.*;', 'List<A> l;').errors,
    /ambiguous/,
  );
  assert.match(withImports('import java.utils.*;', '').errors, /does not exist/);
  assert.match(withImports('import host.*;', '').errors, /does not exist/);
  assert.throws(() => withImports('', 'Object red = java.awt.Color.RED;'), Unsupported);
});

test('the download is at most 8 MB, and comes with its licence', () => {
  const files = ['java/library.jar', 'java/javac.jar', 'compilers/java.js'];
  const sizes = files.map((file) => gzipSync(readFileSync(pathTo(`dist/${file}`))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 8e6, `${sizes}`);
  assert.match(
    readFileSync(pathTo('dist/java/legal/LICENSE.txt'), 'utf8'),
    /"CLASSPATH" EXCEPTION/,
  );
});
