/** Facts about a maze that the lessons show. All but the region are for mazes of up to 25×25. */
export { type Region, regionOf } from '../binding/solving.js';
export {
  boardsAt,
  type Census,
  censusOf,
  type FloodVisit,
  floodOf,
  graphOf,
} from '../binding/studying.js';
