/** Gives the diagnosis the runs that a record holds. It makes none up. */
import { compileErrorReport, diagnose } from '../diagnose/diagnose.js';
import type { Report } from '../diagnose/report.js';
import type { Program, Run, RunRequest } from '../judge/run.js';
import { HEAVIEST } from '../ladder/large.js';
import type { CompileError, LanguageId, Warning } from '../languages/language.js';
import { compileErrorOf, LANGUAGES } from '../languages/languages.js';
import { JUDGE_MEGABYTES } from '../languages/limits.js';
import { linesOf } from '../languages/traces.js';
import { fingerprintOf, programIn, programOf, RECORDERS } from './file.js';
import { isTiny, tripMazes } from './mazes.js';
import {
  afterRecords,
  damaged,
  isRecord,
  readRecord,
  TripError,
  type TripRecord,
  WITHOUT_FILES,
} from './record.js';

/** A program may have grown by this many lines in the IDE. */
const ROOM_FOR_MENDS = 80;
const UNRECORDED: Run = { ending: 'unrecorded', stdout: '', stderr: '', seconds: 0 };

/** Where the IDE gave the program less than the judge does, running out of it is no evidence. */
function unfairness(
  record: TripRecord,
  maze: string,
  { ending, status }: Run,
): Warning | undefined {
  const { unoptimised, stackMegabytes = JUDGE_MEGABYTES } = record;
  if (ending === 'timeout' && unoptimised && !isTiny(maze))
    return {
      code: 'ide-limit',
      message:
        "It ran out of time on a large maze, but your IDE compiled it without the judge's -O2, which makes programs several times as fast. Add -O2 to the compiler's options, and run the file again.",
    };
  if (status === 'signal SIGKILL' || status === 'exit code 137')
    return {
      code: 'ide-limit',
      message:
        "Something outside your program stopped it, perhaps your IDE's own limit on memory or time. Try another IDE.",
    };
  // On a tiny maze that is endless recursion, unless even the first maze does not fit.
  const mayFit = maze === tripMazes()[0] || !isTiny(maze);
  if (ending === 'stack' && stackMegabytes < JUDGE_MEGABYTES && mayFit)
    return {
      code: 'ide-limit',
      message: `It ran out of stack, but your IDE allows only ${stackMegabytes} MB of that, and the judge ${JUDGE_MEGABYTES} MB. Make its large arrays global, or try another IDE.`,
    };
  return undefined;
}

function replayed(record: TripRecord, text: string): Program {
  const { language, file, inputs, runs } = record;
  const mazes = tripMazes();
  const unfair = (index: number, run: Run): Warning | undefined =>
    unfairness(record, mazes[index] ?? '', run);

  async function run({ maze, files }: RunRequest): Promise<Run> {
    const index = mazes.indexOf(maze);
    const supplied = runs.get(index);
    if (!supplied || unfair(index, supplied)) return UNRECORDED;
    return files.length < inputs.length ? (runs.get(WITHOUT_FILES) ?? UNRECORDED) : supplied;
  }
  const limit = [...runs]
    .filter(([index]) => index !== WITHOUT_FILES && mazes[index] !== HEAVIEST)
    .flatMap(([index, run]) => unfair(index, run) ?? []);
  // Lines of an edited program are no longer where the page has them.
  const edited = record.fingerprint !== fingerprintOf(text, language);
  return {
    run,
    seconds: LANGUAGES[language].seconds,
    source: { language, file, text: edited ? '' : text },
    files: inputs,
    replayed: true,
    warnings: limit.slice(0, 1),
  };
}

/** The program keeps its line numbers in the file, so a compiler's words are about it as they stand. */
function compileErrorIn(
  output: string,
  text: string,
  language: LanguageId,
): CompileError | undefined {
  const file = RECORDERS[language].filePattern.exec(output)?.[0];
  if (!file || (language === 'python' && !/^(Syntax|Indentation|Tab)Error/m.test(output)))
    return undefined;
  const [throughFirstError = '', message] = /[\s\S]*?\berror: (.*)/.exec(output) ?? [];
  if ((linesOf(throughFirstError, file).at(-1) ?? 0) > text.split('\n').length + ROOM_FOR_MENDS)
    throw new TripError(
      `The compiler stopped in the part of the file that we added: ${message}. Is a } missing from your program? If it compiles by itself, the fault is ours, so try another IDE.`,
    );
  const known = compileErrorOf(output, { language, file, text });
  const { code = '' } = known.fault ?? {};
  // Compilers quote the line. If it differs from ours, it has been edited.
  const same = code && output.includes(code);
  return known.fault && (same ? known : compileErrorOf(output, { language, file, text: '' }));
}

/** Reports on whatever the IDE showed. `source` may be older than the program that ran there. */
export async function readTrip(
  pasted: string,
  source: string,
  language: LanguageId,
): Promise<Report> {
  const text = programOf(source);
  if (!isRecord(pasted) && programIn(pasted) !== undefined)
    throw new TripError('This is the file itself. Run it in your IDE, and paste what it prints.');
  const compileError = compileErrorIn(afterRecords(pasted), text, language);
  if (compileError) return compileErrorReport(compileError);
  if (!isRecord(pasted))
    throw new TripError(
      'There is no record in this text. Run the file with no input, and paste all that it prints. If it does not compile, mend the error that your IDE shows.',
    );
  const record = readRecord(pasted);
  const report = await diagnose(replayed(record, text));
  if (report.verdict === 'not-checked' && record.damaged) throw damaged();
  return report;
}
