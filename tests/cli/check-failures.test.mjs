// A failure of ours is not a verdict: it is `not-checked`, with its reason, and the exit code is 2.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { compilerFailure } from '../../src/cli/check/compiler-failure.ts';
import { fileIn, SANDBOX_WORKS, sourceOf } from '../support/check.mjs';
import { CLI, cli, scratch } from '../support/command.mjs';

const folder = scratch();
const mounting = { skip: !SANDBOX_WORKS && 'bubblewrap is missing or refused here' };
const CPP = fileIn(folder, 'right.cpp', sourceOf('correct.cpp'));
const PYTHON = fileIn(folder, 'zero.py', 'print(0)');

function assertNotChecked({ status, stdout, stderr }, words) {
  const { verdict, reason } = JSON.parse(stdout);
  assert.deepEqual([status, verdict], [2, 'not-checked'], stderr);
  assert.match(reason, words);
  assert.ok(stderr.includes(reason), stderr);
}

/** Runs the command where the folder that `mounts` is given has been mounted anew. */
function withMount(mounts, args) {
  const place = mkdtempSync(join(folder, 'mount-'));
  const words = ['--dev-bind', '/', '/', ...mounts(place), process.execPath, CLI, ...args(place)];
  return spawnSync('bwrap', words, { encoding: 'utf8', env: { ...process.env, TMPDIR: place } });
}

function script(name, text) {
  const path = fileIn(folder, name, `#!/bin/sh\n${text}\n`);
  chmodSync(path, 0o755);
  return path;
}

test('a temporary folder that is nearly full is named, wherever it runs out', mounting, () => {
  for (const [program, kilobytes] of [
    [PYTHON, 4],
    [PYTHON, 12],
    [CPP, 8],
    [CPP, 32],
  ]) {
    const small = (place) => ['--size', `${kilobytes << 10}`, '--tmpfs', place];
    const result = withMount(small, () => ['check', '--json', program]);
    assertNotChecked(result, /^The temporary folder .*mount-\w+ is full/);
  }
});

test('a temporary folder that is not there is named', () => {
  const env = { ...process.env, TMPDIR: join(folder, 'absent') };
  assertNotChecked(
    cli(['check', '--json', PYTHON], { env }),
    /temporary folder .*absent: .*TMPDIR/,
  );
});

test('a read-only output folder is called that', mounting, () => {
  const readOnly = (place) => ['--ro-bind', place, place];
  const { status, stderr } = withMount(readOnly, (place) => ['pack', join(place, 'new/pack')]);
  assert.equal(status, 2);
  assert.match(stderr, /Cannot write to .*pack: read-only file system/);
});

test('a cap on address space is named', { skip: process.platform !== 'linux' }, () => {
  const words = ['-c', 'ulimit -v 4000000; exec "$@"', 'sh', process.execPath, CLI];
  const result = spawnSync('sh', [...words, 'check', '--json', PYTHON], { encoding: 'utf8' });
  // Newer versions of Node make do with less.
  if (result.status === 2) assertNotChecked(result, /address space.*ulimit -v/);
  else assert.equal(JSON.parse(result.stdout).rule, 'one-win');
});

test('a Python that is there and does not start is not called missing', () => {
  const PATH = dirname(script('broken/python3', 'echo "no encodings" >&2; exit 1'));
  const result = cli(['check', '--json', PYTHON], { env: { PATH } });
  assertNotChecked(result, /did not start/);
  assert.match(result.stderr, /python3 ended with exit code 1\.\n +no encodings/);
});

test('a compiler that fails by itself gives no compile error', () => {
  for (const [said, words] of [
    ['', /stopped with exit code 1, and named no error/],
    ['solution.cpp:1:1: internal compiler error: Segmentation fault', /named no error/],
    ['cc1plus: out of memory allocating 65536 bytes', /ran out of memory/],
    ['g++: internal compiler error: File size limit exceeded signal', /256 MB.* large array/],
  ]) {
    const CXX = script('failing-c++', `[ "$1" = --version ] && exit; echo "${said}" >&2; exit 1`);
    const env = { ...process.env, CXX };
    assertNotChecked(cli(['check', '--json', '--no-sandbox', CPP], { env }), words);
  }
});

test('words in a quoted line do not make an error ours', () => {
  const program = fileIn(folder, 'words.py', 'print("No space left on device" 0)');
  assert.equal(JSON.parse(cli(['check', '--json', program]).stdout).verdict, 'compile-error');
});

test('a compile that meets our limit of time or memory says which, and asks about a large array', () => {
  const messageOf = (ending) => compilerFailure({ ending }, { output: '' }, 'cpp').message;
  assert.match(messageOf('timeout'), /limit of 60 s\. .*large array/);
  assert.match(messageOf('memory'), /limit of 2048 MB of memory\. .*large array/);
});
