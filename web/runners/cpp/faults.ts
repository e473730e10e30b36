/** From what a hook or the browser said of a run, to plain words and the student's own line. */
import type { Run } from '../../../src/check/judge/run.js';
import { missingReturnAt } from '../../../src/check/languages/cpp/sanitizers.js';
import type { Fault, Source } from '../../../src/check/languages/language.js';
import { codeOnly, faultAt } from '../../../src/check/languages/source.js';
import { linesOf, repeatedCall } from '../../../src/check/languages/traces.js';
import { OurLimit } from '../checker/toolchain.js';
import type { RawFault } from './hooks.js';
import { withOwnNames } from './library-names.js';

const FRAME = /^(?<name>\w+).*\n.*:(?<line>[1-9]\d*)/gm;
/** The library was built without exceptions, and says this in place of throwing one. */
const LIBRARY_THROW = /(\w+) was thrown in -fno-exceptions mode/;
const BAD_ADDRESS =
  /^(memory access|index) out of bounds$|^out of bounds memory|indirect.call|signature|table index|null function/i;

function plainWords({ kind, message }: RawFault, stderr: string): string {
  const assertion = kind === 'abort' && /Assertion failed: (.*) \(.*\)\n$/.exec(stderr)?.[1];
  if (assertion) return `assert(${assertion}) failed`;
  if (/unrepresentable|integer overflow/.test(message)) return 'a division gave too large a result';
  return BAD_ADDRESS.test(message) ? 'it used an address that is not its own' : message;
}

/** `trace` is the fault's places, as Clang's tools tell them. It throws if the fault is our limit. */
export function faultFrom(
  raw: RawFault,
  trace: string,
  run: Run,
  source: Source,
): Fault | undefined {
  const { kind, message } = raw;
  if (run.ending === 'stack') {
    const named = trace.replace(/^operator\(\).*/gm, 'lambda');
    return repeatedCall(named, FRAME, source, 'stack overflow');
  }
  if (kind === 'no-return') return missingReturnAt(source.text, raw.line);
  // The compiler left this trap where the program could do anything. Its place means nothing.
  if (/^unreachable/i.test(message)) return undefined;

  const line = linesOf(trace, source.file).find(Boolean) ?? raw.line;
  const place = line ? `Line ${line}` : 'Your program';
  if (kind === 'thread') throw new OurLimit(`${place} starts a thread, and our compiler has none.`);
  if (kind === 'narrow')
    throw new OurLimit(
      `${place} shifts a ${message} by 32 bits or more. On the judge that type has 64 bits, but with our compiler it has 32.`,
    );
  const exception =
    kind === 'thrown'
      ? message
      : kind === 'abort'
        ? LIBRARY_THROW.exec(run.stderr)?.[1]
        : undefined;
  if (exception === undefined)
    return faultAt(source.text, line, withOwnNames(plainWords(raw, run.stderr)));
  if (/\bcatch\s*\(/.test(codeOnly(source.text)))
    throw new OurLimit(`${place} throws an exception, and with our compiler nothing can catch it.`);
  return faultAt(
    source.text,
    line,
    `nothing caught ${exception ? `the exception ${exception}` : 'an exception'}`,
  );
}
