/**
 * Python. What went wrong is read from the fields of its last traceback: the line that follows the
 * frames has the exception's type. The source that a traceback quotes is indented, and is not read.
 */
import type { Fault, FaultKind, Language, Source } from '../language.js';
import { faultAt, linesIn } from '../source.js';
import { linesOf, stackOverflow } from '../traces.js';

const SIGN =
  /^[ \t]*(def \w+\(|import \w[^;]*$|from \w+ import|print\(|while True:)|\b(raw_)?input\(\)[^;{}]*$/m;
const FRAME = /^ {2}File ".*", line (?<line>\d+), in (?<name>\w+)/gm;
const TRACEBACK =
  /^(?<frames> {2}File ".*\r?\n(?: .*\r?\n)*)(?<message>(?<type>[\w.<>]+)(?::.*)?)\r?$/gm;
const ONLY_PYTHON_2 =
  /^SyntaxError: Missing parentheses in call to 'print'|^NameError: name '(raw_input|xrange)' is not/;
const NOT_UTF_8 = /^(UnicodeDecodeError: 'utf-8|SyntaxError: invalid or missing encoding)/m;

const EXCEPTIONS = new Map<string, FaultKind>([
  ['MemoryError', 'memory'],
  ['IndexError', 'index'],
  ['ZeroDivisionError', 'division'],
  ['EOFError', 'input'],
  ['FileNotFoundError', 'file'],
]);

function runFault(stderr: string, source: Source): Fault | undefined {
  const last = [...stderr.matchAll(TRACEBACK)].at(-1);
  if (!last?.groups) return undefined;
  const { frames = '', message = '', type = '' } = last.groups;
  if (type === 'RecursionError') return stackOverflow(frames, FRAME, source, type);
  const line = linesOf(frames, source.file).at(-1);
  if (ONLY_PYTHON_2.test(message))
    return faultAt(
      source.text,
      line,
      'This is Python 2, which we cannot check. Write it in Python 3.',
    );
  const unread = message.startsWith('ValueError: invalid literal for int');
  return faultAt(source.text, line, message, unread ? 'input' : EXCEPTIONS.get(type));
}

/** A syntax error has the form of a traceback. */
function compilerFault(output: string, source: Source): Fault | undefined {
  if (!NOT_UTF_8.test(output)) {
    const message = /^(Syntax|Value|UnicodeDecode)Error: .*/m.exec(output)?.[0];
    return runFault(output, source) ?? (message ? { message } : undefined);
  }
  // In our text of the file, this character stands for bytes that are not UTF-8.
  const line = linesIn(source.text).findIndex((code) => code.includes('\uFFFD')) + 1;
  return faultAt(
    source.text,
    line,
    'Python needs this file saved as UTF-8, and it is saved in another encoding. Save it as UTF-8, or take out the letters and signs that are not plain English ones.',
  );
}

export const PYTHON: Language = {
  name: 'Python',
  endings: ['.py'],
  seconds: 4,
  boardLine: 'print("board", board)',
  gridAdvice: 'A list, or a list of lists, is fine as Python prints it.',
  lettersLine: 'print("board", "".join(".MO"[board // 3**i % 3] for i in range(9)))',
  recognises: (text) => SIGN.test(text),
  compilerFault,
  runFault,
};
