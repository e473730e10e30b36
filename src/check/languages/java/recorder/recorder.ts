import type { Recorder } from '../../recorder.js';
import { codeOnly } from '../../source.js';
import { javaNames } from '../names.js';
import trip from './MazeTrip.java';
import classes from './TripClasses.java';
import climb from './TripClimb.java';
import plan from './TripPlan.java';
import record from './TripRecord.java';
import run from './TripRun.java';
import runner from './TripRunner.java';
import worker from './TripWorker.java';

/** Ahead of the class's other fields, which may already read the maze. */
const HOOK = ' static { MazeTrip.start(); }';
const ANY_HOOK = /\s*static\s*\{\s*MazeTrip\s*\.\s*start\s*\(\s*\)\s*;\s*\}/g;
const IMPORT = /^import ([\w.]+\.(\w+));\n/gm;
const TYPE = /\b(class|interface|enum|record)\s+([\p{L}\w$]+)[^{;]*\{/gu;

/** `java FILE` starts the first class, whichever has `main`. */
function hooked(program: string): string {
  const { mainClass } = javaNames(program);
  const starts = [...codeOnly(program).matchAll(TYPE)]
    .filter(([, kind, name], nth) => kind === 'class' && (nth === 0 || name === mainClass))
    .map(({ 0: head, index }) => index + head.length);
  return starts.reduceRight((text, at) => text.slice(0, at) + HOOK + text.slice(at), program);
}

/** No import may follow a class, and ours might clash with the program's own names. */
function withoutImports(file: string): string {
  return [...file.matchAll(IMPORT)].reduce(
    (text, [, full = '', name]) => text.replace(new RegExp(`(?<![\\w.])${name}\\b`, 'g'), full),
    file.replace(IMPORT, ''),
  );
}

export const JAVA_RECORDER: Recorder = {
  comment: '//',
  filePattern: /[^\s/\\]+\.java(?=:\d)/,
  fileName(program) {
    const { publicClass, mainClass } = javaNames(program);
    return `${publicClass ?? mainClass ?? 'Main'}.java`;
  },
  hooked,
  unhooked: (text) => text.replace(ANY_HOOK, ''),
  codeFor: (program) =>
    [trip, climb, run, record, runner, classes, worker, plan]
      .map(withoutImports)
      .join('')
      .replace('{{mainClass}}', () => javaNames(program).mainClass ?? 'Main'),
};
