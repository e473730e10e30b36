// What a checked program can reach, and what it leaves behind.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, dirname, join } from 'node:path';
import { test } from 'node:test';
import { checkJson, fileIn, SANDBOX_WORKS, until } from '../support/check.mjs';
import { CLI, cli, scratch } from '../support/command.mjs';
import { SAYS_ZERO } from '../support/download.mjs';

const folder = scratch();
const confined = { skip: !SANDBOX_WORKS && 'bubblewrap is missing or refused here' };
const SECRET = "the coach's own words";
const notes = fileIn(folder, 'notes.txt', SECRET);

function processesNaming(text) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(text);
    } catch {
      return false;
    }
  });
}

test("a program reaches none of the user's files, variables or ports", confined, async (t) => {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  t.after(() => server.close());
  await once(server, 'listening');
  const made = join(folder, 'made');
  // It adds up what it could do, and so fails the first maze unless that is nothing.
  const program = fileIn(
    folder,
    'reach.py',
    `import os, socket
def can(action):
    try:
        action()
        return 1
    except (OSError, KeyError):
        return 0
print(can(lambda: open(${JSON.stringify(notes)})) + can(lambda: open(${JSON.stringify(made)}, "w"))
    + can(lambda: os.environ["COACH"]) + can(lambda: open(__file__, "a"))
    + can(lambda: socket.create_connection(("127.0.0.1", ${server.address().port}))))`,
  );
  const options = { env: { ...process.env, COACH: SECRET } };
  const { stdout, stderr } = cli(['check', '--json', program], options);
  assert.deepEqual([JSON.parse(stdout).got, existsSync(made)], [0, false]);
  assert.doesNotMatch(stderr, /not in a sandbox/);
  assert.equal(checkJson(['--no-sandbox', program], options).got, 5);
});

test('nor does its compiler, and a link that it leaves is not followed', confined, () => {
  const including = cli(['check', fileIn(folder, 'include.c', `#include "${notes}"\n`)]).stdout;
  assert.match(including, /^Compile error.*No such file/);
  const number = fileIn(folder, 'number', '77');
  const linking = `import os\nos.symlink(${JSON.stringify(number)}, "maze.out")`;
  const { verdict, codes } = checkJson([fileIn(folder, 'link.py', linking)]);
  assert.deepEqual([verdict, codes], ['bad-output', []]);
});

test('its folders hold little, however fast it fills them', confined, () => {
  const source = `import os
held = 0
for place in ["/tmp", "/dev/shm", "/dev", "/", os.path.dirname(__file__)]:
    try:
        for n in range(80):
            with open(f"{place}/{n}", "wb") as file:
                held += file.write(bytes(2 ** 20))
    except OSError:
        pass
print(held >> 20)`;
  assert.equal(checkJson([fileIn(folder, 'fill.py', source)]).got, 24);
});

test('many files, large or empty, are too much output, in a sandbox or not', () => {
  for (const size of ['2 ** 20', '0']) {
    const source = `for n in range(3000 if ${size} == 0 else 20): open(str(n), "wb").write(bytes(${size}))`;
    for (const flags of [[], ['--no-sandbox']])
      assert.match(cli(['check', ...flags, fileIn(folder, 'many.py', source)]).stdout, /^Too much/);
  }
});

for (const signal of ['SIGINT', 'SIGKILL'])
  test(`after ${signal} nothing runs or lies about`, confined, async () => {
    const TMPDIR = mkdtempSync(join(folder, 'tmp-'));
    const child = `child-of-${TMPDIR}`;
    const source = `import subprocess, sys
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)", "${child}"], start_new_session=True).wait()`;
    const words = [CLI, 'check', '--time-limit', '60', fileIn(folder, 'stay.py', source)];
    const check = spawn(process.execPath, words, {
      env: { ...process.env, TMPDIR },
      stdio: 'ignore',
    });
    await until(() => processesNaming(child).length > 0);
    check.kill(signal);
    await until(() => processesNaming(TMPDIR).length + readdirSync(TMPDIR).length === 0);
  });

test('where the sandbox is refused, one file runs with a line, and a class needs --no-sandbox', () => {
  const refusing = fileIn(
    folder,
    'refusing/bwrap',
    '#!/bin/sh\necho "bwrap: no uid map" >&2\nexit 1\n',
  );
  chmodSync(refusing, 0o755);
  const env = { ...process.env, PATH: dirname(refusing) + delimiter + process.env.PATH };
  const program = fileIn(folder, 'class/amy.py', SAYS_ZERO);
  const check = (...args) => cli(['check', ...args], { env });
  const one = check(program);
  assert.match(one.stderr, /not in a sandbox, because.*bwrap: no uid map.*AppArmor/s);
  assert.match(one.stdout, /tests the rule: .*\(one-win\)/);
  const { status, stdout, stderr } = check(dirname(program));
  assert.deepEqual([status, stdout], [2, '']);
  assert.match(stderr, /the page's Debug view.*--no-sandbox.*bwrap: no uid map.*AppArmor/s);
  assert.match(check(dirname(program), '--no-sandbox').stdout, /^amy .*one-win/m);
});

test('a run finds no file and no process of the runs before it', confined, () => {
  const traces = [
    'open("/tmp/mark", "w")',
    'open("mark", "w")',
    'os.mkdir("mark")',
    'os.fork() or time.sleep(100)',
  ];
  for (const [at, trace] of traces.entries()) {
    // It is right on the first two mazes only while it finds nothing, and wrong on the third.
    const source = `import os, time
found = os.path.exists("/tmp/mark") + len(os.listdir()) + sum(name.isdigit() for name in os.listdir("/proc")) - 2
print(found + 100 * (input() == "4"), flush=True)
${trace}`;
    fileIn(folder, `fresh/${at}.py`, source);
  }
  // In a class, each program's runs follow one another.
  const marks = JSON.parse(cli(['check', '--json', join(folder, 'fresh')]).stdout);
  assert.deepEqual(
    marks.map(({ got }) => got),
    [100, 100, 100, 100],
  );
});
