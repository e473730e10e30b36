/** Types as class files write them (§4.3): `I` is int, `J` is long, and `[I` is an array of int. */

export const OBJECT = 'Ljava/lang/Object;';
export const STRING = 'Ljava/lang/String;';

interface Primitive {
  readonly name: string;
  /** The class that boxes it. */
  readonly box: string;
  readonly bytes: number;
}

export const PRIMITIVES: Readonly<Record<string, Primitive>> = {
  Z: { name: 'boolean', box: 'java/lang/Boolean', bytes: 1 },
  B: { name: 'byte', box: 'java/lang/Byte', bytes: 1 },
  C: { name: 'char', box: 'java/lang/Character', bytes: 2 },
  S: { name: 'short', box: 'java/lang/Short', bytes: 2 },
  I: { name: 'int', box: 'java/lang/Integer', bytes: 4 },
  J: { name: 'long', box: 'java/lang/Long', bytes: 8 },
  F: { name: 'float', box: 'java/lang/Float', bytes: 4 },
  D: { name: 'double', box: 'java/lang/Double', bytes: 8 },
  V: { name: 'void', box: 'java/lang/Void', bytes: 0 },
};

const REFERENCE_BYTES = 4;

export interface Signature {
  readonly parameters: readonly string[];
  readonly result: string;
}

export function signatureOf(descriptor: string): Signature {
  const parameters = [...(descriptor.match(/\[*(?:L[^;]+;|[A-Z])/g) ?? [])];
  return { result: parameters.pop() ?? 'V', parameters };
}

export function isReference(type: string): boolean {
  return type.length > 1;
}

/** How many local variables, or places on the operand stack, a value takes (§2.6). */
export function slotsOf(type: string): number {
  if (type === 'V') return 0;
  return type === 'J' || type === 'D' ? 2 : 1;
}

/** The room that a field or an element takes in real Java. */
export function bytesOf(type: string): number {
  return PRIMITIVES[type]?.bytes ?? REFERENCE_BYTES;
}
