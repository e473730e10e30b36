// The test program with bugs to order.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathTo } from './mazes.mjs';

export const CATALOGUE = [
  'shared-board',
  'capped-visits',
  'cell-only-visited',
  'counts-arrivals',
  'plays-on',
  'centre-m',
  'overwrites',
  'no-middle-lines',
  'no-anti-diagonal',
  'no-reverse',
];

export function buildStudent(folder) {
  const program = join(folder, 'student');
  execFileSync('cc', ['-O2', '-o', program, pathTo('tests/programs/student.c')]);
  return program;
}

export function studentPrints(program, maze, ...bugs) {
  return Number(execFileSync(program, ['NESW', ...bugs], { input: maze }));
}
