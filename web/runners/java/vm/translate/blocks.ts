/**
 * JavaScript has no `goto`. So a jump forward becomes a `break` out of a labelled block that ends at
 * the target, and a jump back becomes a `continue` of a loop that begins there. An exception handler
 * is a jump forward from a `catch`. Blocks and loops are widened until they nest, which they always
 * can for the code that javac writes.
 */
import type { MethodCode } from '../bytecode.js';
import { unsupported } from '../unsupported.js';

/** It holds the instructions from `start` up to, but without, `end`. */
export interface Block {
  readonly kind: 'forward' | 'try' | 'loop';
  start: number;
  end: number;
}

function overlaps(outer: Block, inner: Block): boolean {
  return outer.start < inner.start && inner.start < outer.end && outer.end < inner.end;
}

/** In the order in which they open. */
export function blocksOf({ instructions, handlers }: MethodCode): Block[] {
  const loops = new Map<number, Block>();
  const forwards = new Map<number, Block>();
  for (const { pc, targets } of instructions)
    for (const target of targets) {
      if (target <= pc) loops.set(target, { kind: 'loop', start: target, end: pc + 1 });
      else if (!forwards.has(target))
        forwards.set(target, { kind: 'forward', start: pc, end: target });
    }
  for (const { startPc, handlerPc } of handlers) {
    const start = Math.min(startPc, forwards.get(handlerPc)?.start ?? startPc);
    // A `finally` also covers its own first instruction, which cannot throw.
    if (start < handlerPc) forwards.set(handlerPc, { kind: 'try', start, end: handlerPc });
  }

  const blocks = [...loops.values(), ...forwards.values()];
  for (let widened = true; widened; ) {
    widened = false;
    for (const outer of blocks)
      for (const inner of blocks) {
        if (!overlaps(outer, inner)) continue;
        if (inner.kind !== 'loop') inner.start = outer.start;
        else if (outer.kind === 'loop') outer.end = inner.end;
        else unsupported('a jump into the middle of a loop');
        widened = true;
      }
  }
  return blocks.sort((a, b) => a.start - b.start || b.end - a.end || (a.kind === 'loop' ? 1 : -1));
}
