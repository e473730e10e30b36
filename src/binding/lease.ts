/**
 * Handles that outlast a call, for callers who free nothing.
 *
 * The garbage collector frees one some time after its owner has gone. But it cannot see the engine's
 * memory, and tells nobody during a loop. So past a budget the handles that were used least lately
 * are freed too, and their owners, being deterministic, make them again if they are still wanted.
 */
import { asMazeError, type Engine, engine } from './module.js';

const BUDGET_BYTES = 64 << 20;

/** These must not refer to the lease's owner, or it would never be collected. */
export interface HandleKind {
  free(wasm: Engine, handle: number): void;
  bytes(wasm: Engine, handle: number): number;
}

interface Slot {
  readonly kind: HandleKind;
  handle: number;
  bytes: number;
}

/** In the order of their last use. */
const occupied = new Set<Slot>();
let occupiedBytes = 0;
const abandoned = new FinalizationRegistry(vacate);

function vacate(slot: Slot): void {
  if (!occupied.delete(slot)) return;
  slot.kind.free(engine(), slot.handle);
  occupiedBytes -= slot.bytes;
  slot.handle = slot.bytes = 0;
}

function noteUse(slot: Slot): void {
  const bytes = slot.kind.bytes(engine(), slot.handle);
  occupiedBytes += bytes - slot.bytes;
  slot.bytes = bytes;
  occupied.delete(slot);
  for (const oldest of occupied) {
    if (occupiedBytes <= BUDGET_BYTES) break;
    vacate(oldest);
  }
  occupied.add(slot);
}

export class Lease {
  readonly #slot: Slot;
  readonly #make: () => number;

  /** `make` gives a handle at its beginning. An action has to bring it up to date. */
  constructor(kind: HandleKind, make: () => number) {
    this.#slot = { kind, handle: 0, bytes: 0 };
    this.#make = make;
    abandoned.register(this, this.#slot);
  }

  use<Result>(action: (wasm: Engine, handle: number, isNew: boolean) => Result): Result {
    const slot = this.#slot;
    const isNew = slot.handle === 0;
    if (isNew) slot.handle = this.#make();
    occupied.add(slot);
    try {
      const result = action(engine(), slot.handle, isNew);
      noteUse(slot);
      return result;
    } catch (error) {
      vacate(slot);
      throw asMazeError(error);
    }
  }

  /** Frees the handle. The next use makes another. */
  release(): void {
    vacate(this.#slot);
  }
}
