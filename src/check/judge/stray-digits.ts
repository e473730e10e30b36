/** A forgotten print with no newline joins its digits to the answer, and the two look like one number. */

export interface StrayDigits {
  readonly side: 'before' | 'after';
  /** The same digits on every maze, or else the maze's size, which students print to check their reading. */
  readonly digits: string | undefined;
}

/** Each way in which `printed` could be `answer` with stray digits. Only more runs can tell. */
export function strayDigitsIn(printed: string, answer: number, size: number): StrayDigits[] {
  const { length } = `${answer}`;
  const guesses: StrayDigits[] = [
    { side: 'before', digits: printed.slice(0, -length) },
    { side: 'after', digits: printed.slice(length) },
    { side: 'before', digits: undefined },
  ];
  return guesses.filter((stray) => stray.digits !== '' && joined(answer, stray, size) === printed);
}

function joined(answer: number, { side, digits }: StrayDigits, size: number): string {
  return side === 'before' ? `${digits ?? size}${answer}` : `${answer}${digits ?? size}`;
}

/** Undefined if it does not have them. */
export function withoutStrayDigits(
  printed: string,
  stray: StrayDigits,
  size: number,
): number | undefined {
  const { length } = `${stray.digits ?? size}`;
  const rest = Number(stray.side === 'before' ? printed.slice(length) : printed.slice(0, -length));
  return joined(rest, stray, size) === printed ? rest : undefined;
}

export function describeStrayDigits(stray: StrayDigits, answer: number, size: number): string {
  const what = stray.digits === undefined ? "the maze's size" : `an extra ${stray.digits}`;
  return `It prints ${what} just ${stray.side} each answer, so ${answer} comes out as ${joined(answer, stray, size)}.`;
}
