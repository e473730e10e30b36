export const MAX_SIZE = 1024;
export const MAX_TEXT_BYTES = 16 << 20;
/** Up to here walks are shortest, and the page labels papers and offers its activities. */
export const MAX_DETAILED_SIZE = 64;
export const CONTEST_MIN_SIZE = 3;
/** Also the limit of the searches that visit every state. */
export const CONTEST_MAX_SIZE = 25;
/** Of the 19,683 boards, those on which a game can end. */
export const MAX_COUNT = 6996;
