/** Finds the student's own line in what a compiler or a runtime said. */
import type { Fault, Source } from './language.js';
import { faultAt } from './source.js';

/** Each line of `file` that the text points at, in the manner of gcc, Java or Python. */
export function linesOf(text: string, file: string): number[] {
  return text
    .split(file)
    .slice(1)
    .flatMap((rest) => /^(?::|", line )(\d+)/.exec(rest)?.[1] ?? [])
    .map(Number);
}

/** From GCC, Clang or javac. */
export function firstError(output: string, { file, text }: Source): Fault | undefined {
  const error = /^(.*?)(?:\berror: (.*)|(undefined (?:reference|symbol).*))/m.exec(output);
  if (!error) return undefined;
  const [whole, place = '', message = error[3] ?? ''] = error;
  const withoutIncludes = (part: string): string =>
    part.replace(/^.*(included| {2}) from .*$/gm, '');
  // An error inside a library's template names the student's line before it (gcc) or after (Clang).
  const line =
    linesOf(place, file)[0] ??
    linesOf(withoutIncludes(output.slice(0, error.index)), file).at(-1) ??
    linesOf(withoutIncludes(output.slice(error.index + whole.length)), file)[0];
  return faultAt(text, line, message.trim());
}

/**
 * A stack ends at whichever call came last, often an innocent one. The call that it repeats is to
 * blame. `frame` matches one of the trace's frames, and captures its `name` and its `line`.
 */
export function repeatedCall(
  trace: string,
  frame: RegExp,
  { file, text }: Source,
  what: string,
): Fault | undefined {
  const frames = [...trace.matchAll(frame)].filter(([whole]) => whole.includes(file));
  const lines = frames.map(({ groups }) => groups?.line);
  const { name, line } = frames.find((_, at) => lines.includes(lines[at], at + 1))?.groups ?? {};
  return name ? faultAt(text, Number(line), `${what}, in calls of ${name}`) : undefined;
}
