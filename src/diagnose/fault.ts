/** Finds the student's own line in what a compiler, a runtime or a sanitizer said. */
import type { Run } from './program.js';
import type { Fault } from './report.js';

export function faultAt(source: string, line: number | undefined, message: string): Fault {
  const code = line ? source.split(/\r\n|\r|\n/)[line - 1]?.trim() : undefined;
  return code === undefined ? { message } : { message, line, code };
}

/** Each line of `file` that the text points at, in the manner of gcc, Java or Python. */
function linesOf(text: string, file: string): number[] {
  return text
    .split(file)
    .slice(1)
    .flatMap((rest) => /^(?::|", line )(\d+)/.exec(rest)?.[1] ?? [])
    .map(Number);
}

function pythonFault(output: string, file: string, source: string): Fault | undefined {
  const message = output.match(/^(?:Sorry: )?[\w.]*(?:Error|Exception)\b.*/gm)?.at(-1);
  if (!message) return undefined;
  const line = linesOf(output, file).at(-1) ?? Number(/line (\d+)/.exec(message)?.[1]);
  return faultAt(source, line, message.replace(/^Sorry: /, '').trim());
}

/** The first error. `file` is the name that the source was compiled under. */
export function compilerFault(output: string, file: string, source: string): Fault | undefined {
  if (file.endsWith('.py')) return pythonFault(output, file, source);
  const error = /^(.*?)(?:\berror: (.*)|(undefined (?:reference|symbol).*))/m.exec(output);
  if (!error) return undefined;
  const [whole, place = '', message = error[3] ?? ''] = error;
  // An error inside a library's template names the student's line before it (gcc) or after (Clang).
  const line =
    linesOf(place, file)[0] ??
    linesOf(output.slice(0, error.index).replace(/^.*(included| {2}) from .*$/gm, ''), file).at(
      -1,
    ) ??
    linesOf(
      output.slice(error.index + whole.length).replace(/^.*included from .*$/gm, ''),
      file,
    )[0];
  return faultAt(source, line, message.trim());
}

/** Students search in a thread, to get a large stack. When it throws, Java and Python still exit with 0. */
export function threadDied({ ending, stderr }: Run): boolean {
  return ending === 'finished' && /^Exception in thread /m.test(stderr);
}

/** From the trace that Java or Python leaves when it crashes. */
export function traceFault(stderr: string, file: string, source: string): Fault | undefined {
  if (file.endsWith('.py')) return pythonFault(stderr, file, source);
  const thrown = [...stderr.matchAll(/(?:Exception in thread ".*?"|Caused by:) (.*)/g)].at(-1);
  if (!thrown) return undefined;
  const message = (thrown[1] ?? '').replace(/^java\.\w+\./, '').trim();
  return faultAt(source, linesOf(stderr.slice(thrown.index), file)[0], message);
}

function describeOverflow(stderr: string): string | undefined {
  const kind = /AddressSanitizer: ([\w-]+)/.exec(stderr)?.[1];
  if (kind === 'SEGV') return 'it used an address that is not its own';
  if (!kind?.endsWith('buffer-overflow')) return kind === 'ABRT' ? 'it aborted' : kind;
  const [, access = 'read', bytes] = /(READ|WRITE) of size (\d+)/.exec(stderr) ?? [];
  const name = /(?:global variable|\[\d+, \d+\)) '(\w+)'(?= defined|.*<==)/.exec(stderr)?.[1];
  return `a ${bytes}-byte ${access.toLowerCase()} goes outside ${name ? `the array '${name}'` : 'its array'}`;
}

/** From a run under the address and bounds sanitizers, with the C++ library's own checks on. */
export function sanitizerFault(stderr: string, file: string, source: string): Fault | undefined {
  const found =
    /runtime error: (.*)|^Error: ([\s\S]*?)\.\s*\n\n|what\(\): +(.*)|(Assertion .* failed)|AddressSanitizer: /m.exec(
      stderr,
    );
  if (!found) return undefined;
  const message = found.slice(1).find(Boolean) ?? describeOverflow(stderr) ?? 'a memory error';
  const report = stderr.slice(stderr.lastIndexOf('\n', found.index) + 1);
  return faultAt(source, linesOf(report, file)[0], message.replace(/\s+/g, ' '));
}
