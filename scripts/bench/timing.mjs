// Medians and means for the benchmark.
import { execFileSync } from 'node:child_process';
import { ROOT } from '../lib/process.mjs';

/** @param {number[]} values @returns {number} */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** @param {number[]} values @returns {number} */
export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** @param {string} command @param {string[]} args @param {string} [input] @returns {number} milliseconds */
export function timeProcess(command, args, input) {
  const start = performance.now();
  execFileSync(command, args, { cwd: ROOT, input });
  return performance.now() - start;
}

/** @typedef {() => unknown} Call */

const SAMPLES = 11;
const WARM_UP_MILLISECONDS = 60;

/**
 * Warms a call up, and returns a stopwatch for it, in milliseconds. Quick calls run in batches.
 * @param {Call} call @returns {() => number}
 */
function stopwatch(call) {
  let warmUps = 0;
  const began = performance.now();
  for (; warmUps < 1 || performance.now() - began < WARM_UP_MILLISECONDS; warmUps++) call();
  const batch = Math.ceil(warmUps / 10);
  return () => {
    const start = performance.now();
    for (let i = 0; i < batch; i++) call();
    return (performance.now() - start) / batch;
  };
}

/**
 * Times a call and a yardstick in turns, so that a busy moment on the machine slows both.
 * @param {Call} call @param {Call} yardstick
 * @returns {{ took: number, ratio: number }} medians: of the call's time, and of that time over the yardstick's
 */
export function compare(call, yardstick) {
  const [own, other] = [stopwatch(call), stopwatch(yardstick)];
  const samples = Array.from({ length: SAMPLES }, () => ({ took: own(), against: other() }));
  return {
    took: median(samples.map(({ took }) => took)),
    ratio: median(samples.map(({ took, against }) => took / against)),
  };
}

/** @param {number} milliseconds @returns {string} */
export function showTime(milliseconds) {
  return milliseconds < 1
    ? `${(milliseconds * 1000).toFixed(1)} µs`
    : `${milliseconds.toFixed(2)} ms`;
}

/**
 * One call that makes each of these in turn, so that nothing gains from having seen its input last.
 * @param {Call[]} calls @returns {Call}
 */
export function alternate(calls) {
  let turn = 0;
  return () => calls[turn++ % calls.length]?.();
}
