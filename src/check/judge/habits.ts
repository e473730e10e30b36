/**
 * Finds what the contest would refuse although the logic may be right: files, debugging output and
 * stray space. A habit fails a program only when a run shows it. To learn whether a program needs a
 * file, we run one maze with the file and without it, and compare.
 */
import type { Warning } from '../languages/language.js';
import { BOARD_LINE, onlyNumber } from './answer.js';
import { isAccepted, type Trial } from './judge.js';
import { describeStrayDigits } from './stray-digits.js';
import { FILES_MAZE } from './survey.js';
import type { Trials } from './trials.js';

export interface Habit {
  readonly warning: Warning;
  /** A run that the contest fails for it. Absent where we only suspect the habit. */
  readonly refused?: Trial | undefined;
}

function habit(code: Warning['code'], message: string, refused?: Trial): Habit {
  return { warning: { code, message }, refused };
}

function reading(supplied: Trial, bare: Trial, trials: Trials): Habit[] {
  const [first, another] = trials.files;
  if (!first || bare.verdict === 'pass' || bare.verdict === 'not-checked') return [];
  const why = 'The judge gives the maze on standard input, and has no such file.';
  const differs = bare.ending !== supplied.ending || bare.printed !== supplied.printed;
  if (differs)
    return [
      habit('reads-file', `It reads the maze from ${another ? 'a file' : first}. ${why}`, bare),
    ];
  // It fails with the file and without, so the runs cannot show whether it reads one. We only warn,
  // and only of a name that looks like an input's.
  const named = trials.files.filter((name) => /\.in$|^input/.test(name));
  return named.length > 0
    ? [
        habit(
          'reads-file',
          `Its code names ${named.length > 1 ? 'a file to read' : named[0]}. ${why}`,
        ),
      ]
    : [];
}

function writing(trial: Trial): Habit[] {
  const { answerFile, printed, run } = trial;
  const why = 'The judge reads only standard output.';
  if (answerFile)
    return [habit('writes-file', `It writes its answer to ${answerFile}. ${why}`, trial)];
  const file =
    printed === undefined && Object.keys(run.written ?? {}).find((name) => /out/i.test(name));
  return file ? [habit('writes-file', `It writes to ${file}. ${why}`)] : [];
}

function printsMore({ printed, answerFile, run: { stdout, written } }: Trial): boolean {
  const texts = [stdout, (answerFile && written?.[answerFile]) ?? ''];
  return printed !== undefined && texts.some((text) => !['', `${printed}`].includes(text.trim()));
}

function describeExtraOutput({ stray, printed = 0, maze, run }: Trial): string {
  if (stray)
    return `${describeStrayDigits(stray, printed, maze.size)} The judge refuses that: find the line that prints it, and take it out.`;
  return run.stdout.replace(BOARD_LINE, '').trim() === `${printed}` && run.stdout.match(BOARD_LINE)
    ? 'It prints board lines beside its answer. Take them out before you submit.'
    : 'It prints more than its answer. The judge refuses that: remove the rest, or print it to standard error.';
}

function isUntidy(trial: Trial): boolean {
  const { printed, run } = trial;
  return (
    printed !== undefined &&
    onlyNumber(run.stdout) === printed &&
    !isAccepted({ ...trial, expected: printed })
  );
}

export async function findHabits(trials: Trials): Promise<Habit[]> {
  const seen = [...trials.seen.values()];
  // A program may use files only if they exist. So what counts is a run without them.
  const supplied = trials.files.length > 0 ? await trials.of(FILES_MAZE) : undefined;
  const bare = supplied && (await trials.withoutFiles(FILES_MAZE));
  const reads = supplied && bare ? reading(supplied, bare, trials) : [];
  const writer = reads.length === 0 && bare?.verdict === 'pass' ? [bare] : seen;
  const noisy = seen.find(printsMore);
  const untidy = noisy ? undefined : seen.find(isUntidy);
  const extras = [
    noisy && habit('debug-output', describeExtraOutput(noisy), noisy),
    untidy &&
      habit(
        'whitespace',
        'It prints a space or an empty line beside its answer. USACO refuses that.',
        untidy,
      ),
  ];
  return [...reads, ...writer.flatMap(writing).slice(0, 1), ...extras.filter((extra) => !!extra)];
}
