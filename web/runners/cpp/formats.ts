/**
 * On the judge, each argument of printf takes 64 bits, and so do `long` and `size_t`. So "%lld"
 * prints a size, and "%d" a small `long long`. In WebAssembly an argument takes only its own width,
 * and a format of another width prints garbage. Clang knows each argument's type and warns of
 * these. We change the width of just the formats that it points at, and compile again.
 */
import { inLine } from './adapt.js';
import { warningsIn } from './diagnostics.js';

const TYPE = /'[^']*'(?: \(aka '[^']*'\))?/.source;
const MISMATCH = new RegExp(
  `^[^:]*:(\\d+):\\d+: warning: format specifies type (${TYPE}) but the argument has type (${TYPE})`,
);
const INTEGER = /'((un)?signed )?(bool|char|short|int|long|long long)( \*)?'\)?$/;
/** The line, and the first and last column of the format. Columns count bytes. */
const FIX_IT = /^fix-it:"solution\.\w+":\{(\d+):(\d+)-\1:(\d+)\}/m;

interface Mismatch {
  readonly line: number;
  /** The argument has 64 bits here, and the format has 32. Otherwise it is the other way round. */
  readonly needsWide: boolean;
  /** Its call has no other format, which reading too few bits would put out of step. */
  readonly isAlone: boolean;
  readonly warning: string;
}

/** The formats that fit their arguments on the judge, and not here. */
function mismatchesIn(output: string): Mismatch[] {
  return warningsIn(output).flatMap((warning) => {
    const [, line, format = '', argument = ''] = MISMATCH.exec(warning) ?? [];
    const types = [format, argument];
    const needsWide = argument.includes('long long');
    if (!types.every((type) => INTEGER.test(type)) || needsWide === format.includes('long long'))
      return [];
    const isAlone = (warning.match(/^ *\d+ \|.*/gm) ?? []).join().split('%').length === 2;
    const bothLong = types.every((type) => /\blong\b/.test(type));
    // In these cases the judge reads just as we do: through a pointer, or the low half of a value.
    const sameOnTheJudge = !bothLong && (format.includes('*') || (needsWide && isAlone));
    return sameOnTheJudge ? [] : [{ line: Number(line), needsWide, isAlone, warning }];
  });
}

function withWidth(code: string, from: number, to: number, wide: boolean): string {
  const bytes = new TextEncoder().encode(code);
  const part = (start: number, end?: number): string =>
    new TextDecoder().decode(bytes.subarray(start, end));
  const format = part(from, to).replace(/[hljzt]*(?=[diouxX]$)/, wide ? 'll' : '');
  return part(0, from) + format + part(to);
}

/** `output` is what Clang said of this text. */
export function withFittingFormats(text: string, output: string): string {
  const fixes = mismatchesIn(output).flatMap(({ warning, needsWide }) => {
    const [place, line, from, to] = FIX_IT.exec(warning) ?? [];
    const fix = { line: Number(line), from: Number(from) - 1, to: Number(to) - 1, needsWide };
    return place ? [[place, fix] as const] : [];
  });
  // A template gets a warning for each of its uses. Working from the right keeps the columns true.
  return [...new Map(fixes).values()]
    .sort((a, b) => b.from - a.from)
    .reduce(
      (fixed, { line, from, to, needsWide }) =>
        inLine(fixed, line, (code) => withWidth(code, from, to, needsWide)),
      text,
    );
}

/** A sentence about a format that we could not make fit, as in a macro. */
export function formatLimit(output: string): string | undefined {
  const left = mismatchesIn(output).find(({ needsWide, isAlone }) => !(needsWide && isAlone));
  return (
    left &&
    `Line ${left.line} has a printf or scanf format that does not match the type of its value. That can work on the judge, but not with our compiler. Use %d for an int, %lld for a long long and %zu for a size.`
  );
}
