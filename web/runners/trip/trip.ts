/** The check for a program that cannot run in the page: one file out, and one code back. */
import { diagnose } from '../../../src/diagnose/diagnose.js';
import { faultAt } from '../../../src/diagnose/fault.js';
import {
  JUDGE_SECONDS,
  type Language,
  type Run,
  type RunRequest,
} from '../../../src/diagnose/program.js';
import type { Report } from '../../../src/diagnose/report.js';
import { namedFiles } from '../../../src/diagnose/source.js';
import { cFile } from './c-file.js';
import { checksum, damaged, readCode, TripError } from './code.js';
import { javaFile } from './java-file.js';
import { type Parts, packEntry, plan } from './plan.js';
import { pythonFile } from './python-file.js';

export { TripError };

const FILES: Readonly<Record<Language, readonly [string, (parts: Parts) => string]>> = {
  c: ['main.c', cFile],
  cpp: ['main.cpp', cFile],
  java: ['Main.java', javaFile],
  python: ['main.py', pythonFile],
};

function partsOf(typed: string, language: Language): Parts {
  const source = typed.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const { entries, steps } = plan();
  const rows = entries.map(packEntry);
  return {
    source,
    rows,
    steps,
    seconds: JUDGE_SECONDS[language],
    inputs: namedFiles(source, 'in'),
    outputs: namedFiles(source, 'out'),
    id: checksum(rows.join() + source.trim()),
  };
}

export function tripFile(source: string, language: Language): { name: string; text: string } {
  const [name, write] = FILES[language];
  return { name, text: write(partsOf(source, language)) };
}

/** Gives the diagnosis the runs that the file recorded. It makes none up: any other is an error. */
export async function readTrip(
  pasted: string,
  source: string,
  language: Language,
): Promise<Report> {
  const { id, lastStep, records } = readCode(pasted);
  const { inputs, seconds, id: expectedId } = partsOf(source, language);
  if (id !== expectedId) {
    throw new TripError(
      'This code is from another version of your program. Copy the file again, and run that.',
    );
  }
  const { entries } = plan();

  async function run({ maze, files }: RunRequest): Promise<Run> {
    const index = entries.findIndex((entry) => entry.maze === maze);
    const bare = files.length < inputs.length;
    const recorded = records.get(`${bare ? 'b' : ''}${index}`);
    const ran = index <= lastStep || entries[lastStep]?.followUps.includes(index);
    if (index < 0 || !ran || (bare && !recorded)) throw damaged();
    if (!recorded)
      return {
        ending: 'finished',
        stdout: `${entries[index]?.expected}\n`,
        stderr: '',
        seconds: 0,
      };
    const { line, message, ...outcome } = recorded;
    return {
      ...outcome,
      seconds: outcome.ending === 'timeout' ? seconds : outcome.seconds,
      stderr: '',
      ...(line
        ? { fault: faultAt(source, line, message ?? '') }
        : { status: message || undefined }),
    };
  }
  return diagnose({ run, source, replayed: true });
}
