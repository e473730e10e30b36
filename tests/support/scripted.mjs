// Programs whose runs are scripted, on top of the right answer.
import { solve } from '../../src/api/index.ts';
import { diagnose } from '../../src/check/diagnose/diagnose.ts';

export function scripted(behave, text = '') {
  const run = async ({ maze, files }) => {
    const { count } = solve(maze);
    const right = { ending: 'finished', stdout: `${count}\n`, stderr: '', seconds: 0.5 };
    return { ...right, ...behave({ maze, count, files, size: Number.parseInt(maze, 10) }) };
  };
  return { run, seconds: 2, source: { language: 'cpp', text, file: 'a.cpp' } };
}

export const check = (...script) => diagnose(scripted(...script));

export const summary = ({ verdict, rule, warnings }) => [
  verdict,
  rule,
  ...warnings.map(({ code }) => code),
];
