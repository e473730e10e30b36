/** Reads the address and bounds sanitizers' reports, and the C++ library's own last words. */
import type { Fault, Source } from '../language.js';
import { faultAt } from '../source.js';
import { linesOf, repeatedCall } from '../traces.js';

const REPORT =
  /runtime error: (.*)|^Error: ([\s\S]*?)\.\s*\n\n|what\(\): +(.*)|(Assertion .* failed)|AddressSanitizer: /m;
const FRAME = /#\d+ \S+ in (?<name>[\w:]+).*?:(?<line>\d+)(?::\d+)?$/gm;

const NO_RETURN = 'must return a value, but came to its end without a return';

/** A run was seen to reach the end of such a function. */
export function isMissingReturn(fault: Fault | undefined): boolean {
  return fault?.message.includes(NO_RETURN) === true;
}

function describeOverflow(stderr: string): string | undefined {
  const kind = /AddressSanitizer: ([\w-]+)/.exec(stderr)?.[1];
  if (kind === 'SEGV') return 'it used an address that is not its own';
  if (!kind?.endsWith('buffer-overflow')) return kind === 'ABRT' ? 'it aborted' : kind;
  const [, access = 'read', bytes] = /(READ|WRITE) of size (\d+)/.exec(stderr) ?? [];
  const name = /(?:global variable|\[\d+, \d+\)) '(\w+)'(?= defined|.*<==)/.exec(stderr)?.[1];
  return `a ${bytes}-byte ${access.toLowerCase()} goes outside ${name ? `the array '${name}'` : 'its array'}`;
}

export function sanitizerFault(stderr: string, source: Source): Fault | undefined {
  const found = REPORT.exec(stderr);
  if (!found) return undefined;
  const report = stderr.slice(stderr.lastIndexOf('\n', found.index) + 1);
  const message = found.slice(1).find(Boolean) ?? describeOverflow(report) ?? 'a memory error';
  if (message === 'stack-overflow')
    return repeatedCall(report, FRAME, source, 'stack overflow') ?? { message: 'stack overflow' };
  const [line] = linesOf(report, source.file);
  if (message.includes('value-returning function')) return missingReturnAt(source.text, line);
  return faultAt(source.text, line, message.replace(/\s+/g, ' '));
}

/** `line` is where the function begins. */
export function missingReturnAt(text: string, line: number | undefined): Fault {
  const name = /(\w+)\s*(?:\(|= *\[)/.exec(faultAt(text, line, '').code ?? '')?.[1] ?? 'a function';
  return faultAt(text, line, `${name} ${NO_RETURN}`);
}
