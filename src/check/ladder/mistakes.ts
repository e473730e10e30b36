/** The common mistakes that mazes can single out. Their IDs are public, in `check --json`. */
export const MISTAKES = {
  'shared-board': 'A letter from one branch stays on the board in the next',
  'cell-only-visited': '"Visited" remembers the cell but not the board',
  'counts-arrivals': 'One winning board is counted several times',
  'plays-on': 'Bessie plays on after a win',
  'centre-m': 'A board with M in the centre is ruled out',
  overwrites: 'A paper overwrites a filled square',
  'no-middle-lines': 'Wins in the middle row or column are missed',
  'no-anti-diagonal': 'Wins on one diagonal are missed',
  'no-reverse': 'MOO is not read backwards',
  'capped-visits': 'The search limits where or how far Bessie may walk',
  'short-row-buffer': 'The right-hand end of a long row is lost',
  'deep-recursion': 'The recursion goes too deep',
} as const;

export type MistakeId = keyof typeof MISTAKES;
