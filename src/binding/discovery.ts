/** The breadth-first search by footsteps, in a maze of up to 25×25. */
import { mtt_state } from '../../build/generated/types.js';
import { type HandleKind, Lease } from './lease.js';
import { type Grid, withMaze } from './mazes.js';
import { check } from './module.js';
import { type GameState, gameState } from './playing.js';

const DISCOVERY: HandleKind = {
  free: (wasm, discovery) => wasm.c.mtt_discovery_free(discovery),
  bytes: (wasm, discovery) => wasm.c.mtt_discovery_bytes(discovery),
};

export interface Wave {
  /** Footsteps from the start. */
  readonly depth: number;
  /** For each cell, how many unfinished boards have reached it within that many steps. */
  readonly reached: Uint16Array;
  /** The boards first won at this depth, each with the paper on which its walk ends. */
  readonly wins: readonly GameState[];
}

export function* waves(grid: Grid): Generator<Wave, void> {
  const lease = new Lease(DISCOVERY, () =>
    withMaze(grid, (wasm, maze) => {
      check(wasm.c.mtt_discovery_start(maze, wasm.first));
      return wasm.word(wasm.first);
    }),
  );
  const waveAt = (depth: number): Wave | undefined =>
    lease.use((wasm, discovery, isNew) => {
      for (let at = isNew ? 0 : depth - 1; at < depth; at++) {
        if (!wasm.c.mtt_discovery_advance(discovery)) return undefined;
      }
      const wins = wasm.c.mtt_discovery_wins(discovery, wasm.first);
      return {
        depth,
        reached: wasm.shorts(wasm.c.mtt_discovery_reached(discovery), grid.cells.length).slice(),
        wins: wasm.structs(mtt_state, wins, wasm.word(wasm.first)).map(gameState),
      };
    });
  try {
    for (let wave = waveAt(0); wave; wave = waveAt(wave.depth + 1)) yield wave;
  } finally {
    lease.release();
  }
}
