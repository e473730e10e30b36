export type { Board } from './board.js';
export { MazeError, type MazeErrorCode } from './error.js';
export { type Explanation, explain, type Reason } from './explain.js';
export { type GenerateOptions, generate } from './generate.js';
export type { Cell } from './maze.js';
export type { MazeWarning } from './messages.js';
export type { MazeSource, ReadOptions } from './read.js';
export {
  type Search,
  type SearchOptions,
  type SearchState,
  type SearchStatus,
  search,
} from './search.js';
export { type Solution, solve } from './solve.js';
export { type Walk, walk } from './walk.js';
