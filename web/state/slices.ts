/** Long work in short slices, between which the page responds. */
import { batch, untracked } from '@preact/signals-core';

const SLICE_MILLISECONDS = 8;
/** After the first slice, for the browser to paint whatever started the work. */
const PAINT_MILLISECONDS = 50;

/**
 * The first slice runs at once, so that short work never shows as busy. It returns the way to stop,
 * for an effect to return in turn.
 */
export function inSlices(work: Iterator<unknown>): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const slice = (pause: number): void =>
    batch(() => {
      const deadline = performance.now() + SLICE_MILLISECONDS;
      while (performance.now() < deadline) if (work.next().done) return;
      timer = setTimeout(() => slice(0), pause);
    });
  untracked(() => slice(PAINT_MILLISECONDS));
  return () => clearTimeout(timer);
}
