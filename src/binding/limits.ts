export {
  CONTEST_MAX_SIZE,
  CONTEST_MIN_SIZE,
  MAX_COUNT,
  MAX_SIZE,
  MAX_TEXT_BYTES,
} from '../../build/generated/constants.js';

/** Up to here the page labels papers and offers its activities. */
export const MAX_DETAILED_SIZE = 64;
