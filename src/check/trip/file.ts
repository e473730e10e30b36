/** The file that goes out: the student's program, and a recorder between two marks. */
import { C_RECORDER, CPP_RECORDER } from '../languages/cpp/recorder/recorder.js';
import { JAVA_RECORDER } from '../languages/java/recorder/recorder.js';
import type { LanguageId } from '../languages/language.js';
import { PYTHON_RECORDER } from '../languages/python/recorder/recorder.js';
import type { Recorder } from '../languages/recorder.js';
import { namedFiles } from '../languages/source.js';
import { checksum } from './record.js';
import { withSettings } from './settings.js';

export const RECORDERS: Readonly<Record<LanguageId, Recorder>> = {
  c: C_RECORDER,
  cpp: CPP_RECORDER,
  java: JAVA_RECORDER,
  python: PYTHON_RECORDER,
};

/** The recorders look for it too. */
const MARK = '--8<--';
const HEADING = [
  'Maze Tac Toe added everything from here on. Leave it as it is.',
  'Run this file with no input. Mend your program above, and run it again, as often as you like.',
  'Paste what it prints into the page for a report. Paste this file there to get your program back.',
];
const RECORDER = new RegExp(
  String.raw`^[ \t]*(?://|#) ?${MARK}\s*(?://|#) ?Maze Tac Toe[\s\S]*?(?:^[ \t]*(?://|#) ?${MARK}|$(?!\n))`,
  'm',
);

function plain(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** The student's program, with their mends, if `text` is a trip's file. */
export function programIn(text: string): string | undefined {
  const [before = '', after] = plain(text).split(RECORDER);
  if (after === undefined) return undefined;
  const hooked = `${before.trimEnd()}\n${after.trim() && `${after.trimEnd()}\n`}`;
  return Object.values(RECORDERS).reduce((program, { unhooked }) => unhooked(program), hooked);
}

export function programOf(source: string): string {
  return (programIn(source) ?? plain(source)).trimEnd();
}

function aboveTheMark(source: string, language: LanguageId): string {
  return `${RECORDERS[language].hooked(programOf(source))}\n\n`;
}

/** What a recorder finds in its own file, unless the program has been edited. */
export function fingerprintOf(source: string, language: LanguageId): number {
  const text = aboveTheMark(source, language).replace(/[^!-~\n]/g, '');
  return checksum(new TextEncoder().encode(text));
}

/** A `maze`, in the contest's form, is run first, and all that the program prints there is shown. */
export function tripFile(
  source: string,
  language: LanguageId,
  maze?: string,
): { name: string; text: string } {
  const { comment, fileName, codeFor } = RECORDERS[language];
  const program = programOf(source);
  const lines = [
    aboveTheMark(source, language),
    ...[MARK, ...HEADING].map((line) => `${comment} ${line}`),
    withSettings(codeFor(program), { language, inputs: namedFiles(program, 'in'), maze }),
    `${comment} ${MARK}\n`,
  ];
  return { name: fileName(program), text: lines.join('\n') };
}
