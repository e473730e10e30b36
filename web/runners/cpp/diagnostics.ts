/** Splits what Clang said into its warnings and errors, each with its notes and quoted lines. */

const HEADING = /^[^\s|][^|\n]*?: (warning|(?:fatal )?error): /m;
const START = /^(?=[^\s|][^|\n]*?: (?:warning|(?:fatal )?error): )/m;
/** Lines that are there for us to read, and not for the student. */
const OURS =
  /^(fix-it:|\d+ warnings? (and .*)?generated\.|\S+: (lazy )?(reference to|definition of) ).*\n/gm;

const isWarning = (diagnostic: string): boolean => HEADING.exec(diagnostic)?.[1] === 'warning';

export function warningsIn(output: string): string[] {
  return output.split(START).filter(isWarning);
}

export function errorsIn(output: string): string[] {
  return output.split(START).filter((part) => HEADING.test(part) && !isWarning(part));
}

/** What a student whose program was refused should see. */
export function withoutWarnings(output: string): string {
  const parts = output.split(START).filter((part) => !isWarning(part));
  return parts.join('').replace(OURS, '');
}
