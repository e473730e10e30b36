/**
 * The arithmetic that takes more than one JavaScript operator. A long is two ints, its low half and
 * its high half, just as it takes two slots in a frame. BigInt would be simpler, but it makes an
 * object for most results. A function returns a long's low half, and leaves the other in `wide`.
 */
import { raise } from './exceptions.js';

export const wide = { high: 0 };

const TWO_TO_32 = 2 ** 32;
const INT_MAX = 2 ** 31 - 1;
const INT_MIN = -(2 ** 31);
/** A long whose high half is smaller than this is exact as a double. */
const EXACT_HIGH = 2 ** 20;

export function toBigInt(low: number, high: number): bigint {
  return (BigInt(high) << 32n) | BigInt(low >>> 0);
}

export function halvesOf(value: bigint): [low: number, high: number] {
  return [Number(BigInt.asIntN(32, value)), Number(BigInt.asIntN(32, value >> 32n))];
}

export function fromBigInt(value: bigint): number {
  const [low, high] = halvesOf(value);
  wide.high = high;
  return low;
}

export function divisionByZero(): never {
  raise('java/lang/ArithmeticException', '/ by zero');
}

export function l2d(low: number, high: number): number {
  return high * TWO_TO_32 + (low >>> 0);
}

/** Rounding to a double first could round twice, so the bits that it would lose are kept as one. */
export function l2f(low: number, high: number): number {
  const lost = Math.abs(high) < EXACT_HIGH ? 0 : low & 0xfff;
  return Math.fround(l2d(lost === 0 ? low : (low & ~0xfff) | 0x800, high));
}

export function d2i(value: number): number {
  if (value >= INT_MAX) return INT_MAX;
  return value <= INT_MIN ? INT_MIN : value | 0;
}

export function d2l(value: number): number {
  const high = Math.floor(Math.trunc(value) / TWO_TO_32);
  wide.high = d2i(high);
  if (high > INT_MAX) return -1;
  return high < INT_MIN ? 0 : value | 0;
}

export function lmul(aLow: number, aHigh: number, bLow: number, bHigh: number): number {
  // The product of the low halves needs 64 bits, so it is built from 16-bit pieces.
  const a0 = aLow & 0xffff;
  const a1 = aLow >>> 16;
  const b0 = bLow & 0xffff;
  const b1 = bLow >>> 16;
  const first = (Math.imul(a1, b0) + (Math.imul(a0, b0) >>> 16)) | 0;
  const second = (Math.imul(a0, b1) + (first & 0xffff)) | 0;
  const carried = Math.imul(a1, b1) + (first >>> 16) + (second >>> 16);
  wide.high = (carried + Math.imul(aLow, bHigh) + Math.imul(aHigh, bLow)) | 0;
  return Math.imul(aLow, bLow);
}

export function ldiv(aLow: number, aHigh: number, bLow: number, bHigh: number): number {
  if ((bLow | bHigh) === 0) divisionByZero();
  if (Math.abs(aHigh) < EXACT_HIGH) return d2l(l2d(aLow, aHigh) / l2d(bLow, bHigh));
  return fromBigInt(toBigInt(aLow, aHigh) / toBigInt(bLow, bHigh));
}

export function lrem(aLow: number, aHigh: number, bLow: number, bHigh: number): number {
  const product = lmul(ldiv(aLow, aHigh, bLow, bHigh), wide.high, bLow, bHigh);
  wide.high = (aHigh - wide.high - (aLow >>> 0 < product >>> 0 ? 1 : 0)) | 0;
  return (aLow - product) | 0;
}

// JavaScript, like Java, shifts an int by the count's lowest five bits. So `>>> 1 >>> ~count`
// shifts by 32 minus the count, and gives 0 for a count of 0.

export function lshl(low: number, high: number, count: number): number {
  wide.high = count & 32 ? low << count : (high << count) | ((low >>> 1) >>> ~count);
  return count & 32 ? 0 : low << count;
}

export function lshr(low: number, high: number, count: number): number {
  wide.high = count & 32 ? high >> 31 : high >> count;
  return count & 32 ? high >> count : (low >>> count) | ((high << 1) << ~count);
}

export function lushr(low: number, high: number, count: number): number {
  wide.high = count & 32 ? 0 : (high >>> count) | 0;
  return count & 32 ? (high >>> count) | 0 : (low >>> count) | ((high << 1) << ~count);
}
