import type { Fault, Language, Source } from '../language.js';
import { faultAt } from '../source.js';
import { firstError, linesOf, repeatedCall } from '../traces.js';
import { javaNames } from './names.js';

const SIGN =
  /^[ \t]*(import\s+java\.|((public|static)\s+)+void\s+main\b|public\s+class\b)|main\(String|\bSystem\.(in\)|out\.print)/m;
const FRAME = /\bat \S*\.(?<name>[\w$]+)\(.*:(?<line>\d+)\)/g;

function runFault(stderr: string, source: Source): Fault | undefined {
  const thrown = [...stderr.matchAll(/(?:Exception in thread ".*?"|Caused by:) (.*)/g)].at(-1);
  if (!thrown) return undefined;
  const message = (thrown[1] ?? '').replace(/^java\.\w+\./, '').trim();
  const trace = stderr.slice(thrown.index);
  const repeated = message === 'StackOverflowError' && repeatedCall(trace, FRAME, source, message);
  return repeated || faultAt(source.text, linesOf(trace, source.file)[0], message);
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
  compilerFault: firstError,
  runFault,
};
