/**
 * Turns what a hook or the browser said of a run into plain words and the student's own line. A
 * thread, a caught exception and a 64-bit `size_t` work on the judge, so those are limits of ours.
 */
import type { Run } from '../../../src/check/judge/run.js';
import {
  BAD_ADDRESS,
  missingReturnAt,
  uncaughtAt,
} from '../../../src/check/languages/cpp/sanitizers.js';
import type { Fault, Source } from '../../../src/check/languages/language.js';
import { codeOnly, faultAt } from '../../../src/check/languages/source.js';
import { linesOf, stackOverflow } from '../../../src/check/languages/traces.js';
import type { RawFault } from './hooks.js';
import { withOwnNames } from './library-names.js';

const FRAME = /^(?<name>\w+).*\n.*:(?<line>[1-9]\d*)/gm;
/** The library was built without exceptions, and says this in place of throwing one. */
const LIBRARY_THROW = /(\w+) was thrown in -fno-exceptions mode/;
/** What each browser says when WebAssembly reads outside its memory, or calls what is no function. */
const BROWSERS_ON_ADDRESSES =
  /^(memory access|index) out of bounds$|^out of bounds memory|indirect.call|signature|table index|null function/i;

function plainWords({ kind, message }: RawFault, stderr: string): string {
  const assertion = kind === 'abort' && /Assertion failed: (.*) \(.*\)\n$/.exec(stderr)?.[1];
  if (assertion) return `assert(${assertion}) failed`;
  if (/unrepresentable|integer overflow/.test(message)) return 'a division gave too large a result';
  return BROWSERS_ON_ADDRESSES.test(message) ? BAD_ADDRESS : message;
}

/** The type of the exception that ended the run, if one did. It is empty if it has no name. */
function exceptionOf({ kind, message }: RawFault, stderr: string): string | undefined {
  if (kind === 'thrown') return message;
  return kind === 'abort' ? LIBRARY_THROW.exec(stderr)?.[1] : undefined;
}

function limitOf(raw: RawFault, stderr: string, text: string): string | undefined {
  if (raw.kind === 'thread') return 'starts a thread, and our compiler has none';
  if (raw.kind === 'narrow')
    return `shifts a ${raw.message} by 32 bits or more. On the judge that type has 64 bits, but with our compiler it has 32`;
  // Without the word `catch`, nothing could have caught it on the judge either.
  return exceptionOf(raw, stderr) !== undefined && /\bcatch\b/.test(codeOnly(text))
    ? 'throws an exception, and with our compiler nothing can catch it'
    : undefined;
}

/** `trace` names the function and the line of each of the fault's places. */
export function withFault(run: Run, raw: RawFault, trace: string, source: Source): Run {
  const [{ kind, message }, { text }] = [raw, source];
  const line = linesOf(trace, source.file).find(Boolean) ?? raw.line;
  const limit = limitOf(raw, run.stderr, text);
  if (limit)
    return {
      ...run,
      ending: 'our-limit',
      limit: `${line ? `Line ${line}` : 'Your program'} ${limit}.`,
    };

  function describe(): Fault | undefined {
    const calls = withOwnNames(trace).replace(/^operator\(\).*/gm, 'lambda');
    if (kind === 'index' || kind === 'division' || kind === 'null')
      return faultAt(text, line, withOwnNames(message), kind);
    if (kind === 'missing-return') return missingReturnAt(text, raw.line, /^\w*/.exec(calls)?.[0]);
    if (run.ending === 'stack') return stackOverflow(calls, FRAME, source, 'stack overflow');
    // The compiler left this trap where the program could do anything. Its place means nothing.
    if (/^unreachable/i.test(message)) return undefined;
    const exception = exceptionOf(raw, run.stderr);
    return exception === undefined
      ? faultAt(text, line, withOwnNames(plainWords(raw, run.stderr)))
      : uncaughtAt(text, line, exception);
  }
  return { ...run, fault: describe() };
}
