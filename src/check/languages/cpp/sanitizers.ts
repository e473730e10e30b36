/**
 * Reads why a C or C++ run was stopped, from the first report on standard error. That is a
 * sanitizer's, or the C++ library's own. None of them quotes the source, but for a failed assert.
 */
import type { Fault, FaultKind, Source } from '../language.js';
import { faultAt } from '../source.js';
import { linesOf, stackOverflow } from '../traces.js';

const REPORT =
  /:\d+: runtime error: (?<runtime>.*)|^Error: (?<library>attempt [\s\S]*?)\.\s*\n\n|terminate called after throwing an instance of '(?:std::)?(?<thrown>.*)'(?:\n +what\(\): +(?<what>.*))?|: (?<assertion>Assertion .* failed)|==ERROR: AddressSanitizer: (?<address>[\w-]+)/m;
const FRAME = /#\d+ \S+ in (?<name>[\w:]+).*?:(?<line>\d+)(?::\d+)?$/gm;

/** By how a failed check's message begins. */
const CHECKS: readonly [RegExp, FaultKind][] = [
  [/^index |^attempt to subscript/, 'index'],
  [/^division by zero/, 'division'],
  [/^[\w ]* null pointer/, 'null'],
  [/^execution reached the end of a value-returning/, 'missing-return'],
];

const EXCEPTIONS = new Map<string, FaultKind>([
  ['bad_alloc', 'memory'],
  ['out_of_range', 'index'],
  ['invalid_argument', 'input'],
]);

export const BAD_ADDRESS = 'it used an address that is not its own';

/** `line` is where the function begins, and `name` is from the stack trace, if there was one. */
export function missingReturnAt(text: string, line: number | undefined, name = ''): Fault {
  const subject =
    /^\w+$/.test(name) && !['operator', 'lambda'].includes(name) ? name : 'a function';
  const message = `${subject} must return a value, but came to its end without a return`;
  return faultAt(text, line, message, 'missing-return');
}

export function uncaughtAt(text: string, line: number | undefined, type: string, what = ''): Fault {
  const message = `nothing caught ${type ? `the exception ${type}` : 'an exception'}`;
  return faultAt(text, line, what ? `${message} (${what})` : message, EXCEPTIONS.get(type));
}

function describeAddressError(error: string, report: string): [string, FaultKind?] {
  if (error === 'SEGV') return [BAD_ADDRESS];
  if (!error.endsWith('buffer-overflow')) return [error === 'ABRT' ? 'it aborted' : error];
  const [, access = 'read', bytes] = /(READ|WRITE) of size (\d+)/.exec(report) ?? [];
  const name = /(?:global variable|\[\d+, \d+\)) '(\w+)'(?= defined|.*<==)/.exec(report)?.[1];
  const array = name ? `the array '${name}'` : 'its array';
  return [`a ${bytes}-byte ${access.toLowerCase()} goes outside ${array}`, 'index'];
}

export function sanitizerFault(stderr: string, source: Source): Fault | undefined {
  const found = REPORT.exec(stderr);
  if (!found?.groups) return undefined;
  const { address, thrown, what, assertion, library, runtime: check = library } = found.groups;
  const report = stderr.slice(stderr.lastIndexOf('\n', found.index) + 1);
  if (address === 'stack-overflow') return stackOverflow(report, FRAME, source, 'stack overflow');
  const [{ text }, [line]] = [source, linesOf(report, source.file)];
  if (address) return faultAt(text, line, ...describeAddressError(address, report));
  if (thrown) return uncaughtAt(text, line, thrown, what?.replace(`std::${thrown}`, ''));
  if (!check) return faultAt(text, line, `${assertion}`);
  const kind = CHECKS.find(([beginning]) => beginning.test(check))?.[1];
  if (kind !== 'missing-return') return faultAt(text, line, check.replace(/\s+/g, ' '), kind);
  const [innermost] = report.matchAll(FRAME);
  return missingReturnAt(text, line, innermost?.groups?.name?.replace(/.*::/, ''));
}
