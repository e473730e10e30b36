import type { Fault, Language, Source } from '../language.js';
import { faultAt } from '../source.js';
import { linesOf, repeatedCall } from '../traces.js';

const SIGN =
  /^[ \t]*(def \w+\(|import \w[^;]*$|from \w+ import|print\(|while True:)|\b(raw_)?input\(\)[^;{}]*$/m;
const FRAME = /File ".*", line (?<line>\d+), in (?<name>\w+)/g;
const ONLY_PYTHON_2 =
  /Missing parentheses in call to 'print'|name '(raw_input|xrange)' is not defined/;

/** A syntax error and a crash leave the same kind of trace. */
function traceFault(trace: string, source: Source): Fault | undefined {
  const last = trace.match(/^(?:Sorry: )?[\w.]*(?:Error|Exception)\b(?! in thread).*/gm)?.at(-1);
  if (!last) return undefined;
  const message = last.replace(/^Sorry: /, '').trim();
  const repeated =
    message.startsWith('RecursionError') && repeatedCall(trace, FRAME, source, 'RecursionError');
  const line = linesOf(trace, source.file).at(-1) ?? Number(/line (\d+)/.exec(message)?.[1]);
  const old =
    ONLY_PYTHON_2.test(message) && 'This is Python 2, which we cannot check. Write it in Python 3.';
  return repeated || faultAt(source.text, line, old || message);
}

export const PYTHON: Language = {
  name: 'Python',
  endings: ['.py'],
  seconds: 4,
  boardLine: 'print("board", board)',
  gridAdvice: 'A list, or a list of lists, is fine as Python prints it.',
  lettersLine: 'print("board", "".join(".MO"[board // 3**i % 3] for i in range(9)))',
  recognises: (text) => SIGN.test(text),
  compilerFault: traceFault,
  runFault: traceFault,
};
