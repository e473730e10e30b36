// A student's IDE: it saves a trip's file, compiles it and runs it.
import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const COMMANDS = {
  c: () => 'cc -std=c11 -O2 main.c -lm && ./a.out',
  cpp: () => 'g++ -std=c++17 -O2 main.cpp && ./a.out',
  java: (name) => `java ${name}`,
  python: () => 'python3 main.py',
};

/** Returns what its console shows. The student's own files must be left as they were. */
export async function runInIde(root, { name, text }, language, command = COMMANDS[language](name)) {
  const cwd = mkdtempSync(join(root, 'ide-'));
  writeFileSync(join(cwd, name), text);
  writeFileSync(join(cwd, 'maze.in'), 'their own');
  const output = await new Promise((resolve) => {
    exec(`(${command}) 2>&1`, { cwd, maxBuffer: 1 << 26 }, (_, all) => resolve(all)).stdin.end();
  });
  assert.equal(readFileSync(join(cwd, 'maze.in'), 'utf8'), 'their own');
  const strays = readdirSync(cwd).filter((file) => /(?<!^a)\.(out|txt|log)$/.test(file));
  assert.deepEqual(strays, []);
  return output;
}
