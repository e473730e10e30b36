/** Java. What went wrong is read from the type of the last exception in a stack trace. */
import type { Fault, FaultKind, Language, Source } from '../language.js';
import { faultAt } from '../source.js';
import { firstError, linesOf, stackOverflow } from '../traces.js';
import { javaNames } from './names.js';

const SIGN =
  /^[ \t]*(import\s+java\.|((public|static)\s+)+void\s+main\b|public\s+class\b)|main\(String|\bSystem\.(in\)|out\.print)/m;
const FRAME = /\bat \S*\.(?<name>[\w$]+)\(.*:(?<line>\d+)\)/g;
const THROWN =
  /(?:Exception in thread ".*?"|^Caused by:) (?:java\.\w+\.(?:file\.)?)?(?<message>(?<type>[\w.$]+).*)/gm;

/** How Java's launcher refuses to start a program. */
export const NO_MAIN_METHOD = /^Error: (Main method|Could not find or load main class)/m;

const EXCEPTIONS = new Map<string, FaultKind>([
  ['OutOfMemoryError', 'memory'],
  ['IndexOutOfBoundsException', 'index'],
  ['ArrayIndexOutOfBoundsException', 'index'],
  ['StringIndexOutOfBoundsException', 'index'],
  ['NullPointerException', 'null'],
  ['NumberFormatException', 'input'],
  ['InputMismatchException', 'input'],
  ['FileNotFoundException', 'file'],
  ['NoSuchFileException', 'file'],
]);

/** These two types have other uses too, such as an overflow and an empty queue. */
function kindOf(type: string, trace: string): FaultKind | undefined {
  if (type === 'ArithmeticException') return /^.*by zero/.test(trace) ? 'division' : undefined;
  if (type !== 'NoSuchElementException') return EXCEPTIONS.get(type);
  return /^\tat \S*java\.util\.(Scanner|StringTokenizer)\./m.test(trace) ? 'input' : undefined;
}

function runFault(stderr: string, source: Source): Fault | undefined {
  const thrown = [...stderr.matchAll(THROWN)].at(-1);
  if (!thrown?.groups) return undefined;
  const { message = '', type = '' } = thrown.groups;
  const trace = stderr.slice(thrown.index);
  if (type === 'StackOverflowError') return stackOverflow(trace, FRAME, source, type);
  return faultAt(source.text, linesOf(trace, source.file)[0], message.trim(), kindOf(type, trace));
}

function compilerFault(output: string, source: Source): Fault | undefined {
  if (!NO_MAIN_METHOD.test(output)) return firstError(output, source);
  return {
    message:
      'Java found no main method to start. Your class needs one that begins exactly like this: public static void main(String[] args)',
  };
}

export const JAVA: Language = {
  name: 'Java',
  endings: ['.java'],
  seconds: 4,
  boardLine: 'System.err.println("board " + board);',
  gridAdvice:
    'If your board is an array, print java.util.Arrays.toString(board), or deepToString for a 3×3 one.',
  lettersLine:
    'String letters = ""; for (int i9 = 0, b9 = board; i9 < 9; i9++, b9 /= 3) letters += ".MO".charAt(b9 % 3); System.err.println("board " + letters);',
  beforeSubmitting: (text) =>
    javaNames(text).packageName &&
    'Take out its package line before you submit, or the judge may not find your class.',
  recognises: (text) => SIGN.test(text),
  compilerFault,
  runFault,
};
