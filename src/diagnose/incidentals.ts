/** What the judge would refuse although the logic may be right: debugging lines, files and stray space. */
import type { Warning } from './report.js';
import { judgeStrictly, onlyNumber, type Trial } from './trial.js';
import type { Trials } from './trials.js';

export interface Incidentals {
  readonly warnings: Warning[];
  /** A run that the judge fails for one of them. */
  readonly refused: Trial | undefined;
}

function hasDebuggingLines({ printed, answerFile, run }: Trial): boolean {
  const output = answerFile ? (run.written?.text ?? '') : run.stdout;
  if (printed === undefined) return false;
  return (
    onlyNumber(output) === undefined ||
    (answerFile !== undefined && hasOtherOutput(run.stdout, printed))
  );
}

function hasOtherOutput(stdout: string, printed: number): boolean {
  return stdout.trim() !== '' && onlyNumber(stdout) !== printed;
}

export function printsDebuggingLines(trials: Trials): boolean {
  return [...trials.seen.values()].some(hasDebuggingLines);
}

function isUntidy({ run }: Trial): boolean {
  return onlyNumber(run.stdout) !== undefined && !/^-?\d+(\r?\n)?$/.test(run.stdout);
}

export async function findIncidentals(trials: Trials): Promise<Incidentals> {
  const seen = [...trials.seen.values()];
  const answered = seen.filter(({ printed }) => printed !== undefined);
  // A program that fails to read its maze may well print 0, so another number proves more.
  const witness = answered.find(({ printed }) => printed !== 0) ?? answered[0];
  if (!witness) return { warnings: [], refused: undefined };

  // Files may be in the source only for runs at home. What counts is a run without them.
  const bare = await trials.withoutFiles(witness.text);
  const readsFile = bare.printed !== witness.printed;
  const { answerFile } = readsFile ? witness : bare;
  const writesFile = answerFile && (readsFile || onlyNumber(bare.run.stdout) !== witness.printed);
  const noisy = seen.find(hasDebuggingLines);
  const [file = '', another] = trials.files;

  const warnings: (Warning | false | '' | undefined)[] = [
    readsFile && {
      code: 'reads-file',
      message: `It reads the maze from ${another ? 'a file' : file}. The judge gives it on standard input, and has no such file.`,
    },
    writesFile && {
      code: 'writes-file',
      message: `It writes its answer to ${answerFile}. The judge reads only standard output.`,
    },
    noisy && {
      code: 'debug-output',
      message:
        'It prints other lines besides its answer. The judge refuses those: remove them, or print them to standard error.',
    },
    seen.some(isUntidy) && {
      code: 'whitespace',
      message: 'It prints a space or an empty line beside its answer. USACO would refuse that.',
    },
  ];
  const refused = readsFile || writesFile ? bare : noisy;
  return {
    warnings: warnings.filter((warning) => !!warning),
    refused: refused && judgeStrictly(refused),
  };
}
