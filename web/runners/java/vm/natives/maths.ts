/** The functions on floating-point numbers that real Java leaves to the processor. */
import { defineNatives } from './registry.js';

const bits = new DataView(new ArrayBuffer(8));

/** Java promises an exact power of whole numbers wherever a double can hold it. JavaScript does not. */
function pow(base: number, exponent: number): number {
  if (!Number.isInteger(base) || !Number.isInteger(exponent) || exponent < 0 || exponent > 1024)
    return base ** exponent;
  let power = 1;
  for (let left = exponent, factor = base; left > 0; left >>= 1, factor *= factor)
    if (left & 1) power *= factor;
  return Math.abs(power) <= Number.MAX_SAFE_INTEGER
    ? power
    : Number(BigInt(base) ** BigInt(exponent));
}

const { sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh } = Math;
const { log, log10, log1p, expm1, sqrt, floor, ceil } = Math;

defineNatives({
  'java/lang/StrictMath': {
    ...{ sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh },
    ...{ log, log10, log1p, expm1, sqrt, floor, ceil, pow },
  },
  'java/lang/Float': {
    floatToRawIntBits(value: number): number {
      bits.setFloat32(0, value);
      return bits.getInt32(0);
    },
    intBitsToFloat(value: number): number {
      bits.setInt32(0, value);
      return bits.getFloat32(0);
    },
  },
  'java/lang/Double': {
    doubleToRawLongBits(value: number): bigint {
      bits.setFloat64(0, value);
      return bits.getBigInt64(0);
    },
    longBitsToDouble(value: bigint): number {
      bits.setBigInt64(0, value);
      return bits.getFloat64(0);
    },
  },
});
