/** Finds the student's own line in what a compiler or a runtime said. */
import type { Fault, Source } from './language.js';
import { faultAt } from './source.js';

/** A compiler quotes the source after a margin that ends with a bar, or above a line with a caret. */
const QUOTED_SOURCE = /^ *[\d+]* \|.*\n?|^.*\r?\n[ \t~]*\^[ ~^]*$/gm;

/** What a compiler said itself. The lines that it quotes may hold any words at all. */
export function withoutQuotedSource(output: string): string {
  return output.replace(QUOTED_SOURCE, '');
}

/** Each line of `file` that the text points at, in the manner of GCC, Java or Python. */
export function linesOf(text: string, file: string): number[] {
  return text
    .split(file)
    .slice(1)
    .flatMap((rest) => /^(?::|", line )(\d+)/.exec(rest)?.[1] ?? [])
    .map(Number);
}

/** The first error that GCC, Clang, their linkers or javac gave. */
export function firstError(said: string, { file, text }: Source): Fault | undefined {
  const output = withoutQuotedSource(said);
  const error = /^(.*?)(?:\berror: (.*)|(undefined (?:reference|symbol).*))/m.exec(output);
  if (!error) return undefined;
  const [whole, place = '', message = error[3] ?? ''] = error;
  const withoutIncludes = (part: string): string =>
    part.replace(/^.*(included| {2}) from .*$/gm, '');
  // For an error inside a library's template, GCC names the student's line before it, and Clang after.
  const inLibrary = /:\d+: (fatal )?$/.test(place)
    ? (linesOf(
        withoutIncludes(output.slice(0, error.index)).replace(/^.*: warning: .*/gm, ''),
        file,
      ).at(-1) ?? linesOf(withoutIncludes(output.slice(error.index + whole.length)), file)[0])
    : undefined;
  return faultAt(text, linesOf(place, file)[0] ?? inLibrary, message.trim());
}

/**
 * A stack overflow happens in whichever call came last, which is often an innocent one. So we blame
 * the first line that the trace repeats. `frame` matches one frame, and captures `name` and `line`.
 */
export function stackOverflow(
  trace: string,
  frame: RegExp,
  { file, text }: Source,
  message: string,
): Fault {
  const frames = [...trace.matchAll(frame)].filter(([whole]) => whole.includes(file));
  const lines = frames.map(({ groups }) => groups?.line);
  const { name, line } = frames.find((_, at) => lines.includes(lines[at], at + 1))?.groups ?? {};
  return faultAt(text, Number(line), name ? `${message}, in calls of ${name}` : message, 'stack');
}
