export type { MazeSource, ReadOptions } from '../binding/read.js';
export { MazeError, type MazeErrorCode } from '../messages/error.js';
export type { MazeWarning } from '../messages/reading.js';
export type { Board } from '../model/board.js';
export type { Cell } from '../model/maze.js';
export { type Explanation, explain, type Reason } from './explain.js';
export { type GenerateOptions, generate } from './generate.js';
export {
  type Search,
  type SearchOptions,
  type SearchState,
  type SearchStatus,
  search,
} from './search.js';
export { type Solution, solve } from './solve.js';
export { type Walk, walk } from './walk.js';
