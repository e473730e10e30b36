/** The rules of the ladder, simplest first, in a student's words. */

/** A usual cause, as a question that does not give the fix. Some can only lose boards, or only add them. */
export interface Hint {
  readonly text: string;
  readonly only?: 'too few' | 'too many';
}

export interface Rule {
  /** What a right program does. */
  readonly title: string;
  readonly hints: readonly Hint[];
}

function rule(title: string, ...hints: (string | Hint)[]): Rule {
  return { title, hints: hints.map((hint) => (typeof hint === 'string' ? { text: hint } : hint)) };
}

const ifTooFew = (text: string): Hint => ({ text, only: 'too few' });
const ifTooMany = (text: string): Hint => ({ text, only: 'too many' });

/** Questions that several kinds of evidence lead to. One wording keeps a report from asking twice. */
export const ASK = {
  reading:
    'Print the maze as your program read it, cell by cell, and where it thinks Bessie starts. Is it the same maze? Every cell is 3 characters wide, even a wall or floor.',
  floor:
    'What does your program do to the board on a floor cell (...) or on the start (BBB)? Does the board stay just as it was?',
  writeFirst:
    "Which comes first in your program: writing the paper's letter, or looking for MOO? Does it look again after the last letter?",
  playsOn:
    'Does Bessie ever play on after a win? Once a board spells MOO, can any part of your search still write a letter on it?',
  afterAWin:
    'One game ends at a win, but the search must go on. Does it still try the other directions, or does it break or return too soon?',
  goesBack:
    'When Bessie has a choice of papers, does your search keep to the first choice that works? Or does it go back and try the other papers too, each from the board as it was?',
  repeats:
    'Can your search explore the same state (the same cell with the same board) more than once? What tells it that it has been there before?',
  manySearches:
    'Does it start a new search for each possible board, or go over all the states again and again? One search from the start, with a queue of new states, can find all the wins.',
  sameBoard:
    'Can two different boards look the same to your "visited", or to your count of wins? Do all nine squares matter there, and do M, O and empty all differ?',
  boardInVisited:
    'Bessie can reach one cell with different boards. Does your "visited" remember the board as well as the cell?',
  backwards:
    'MOO may be read forwards or backwards. Does your test for a win try both on every line?',
  squares:
    "How do you turn a paper's two digits into a square of your board? Try M11, M23 and M33: does each land in the right place?",
  links:
    'If your program links papers into a graph, print the links. Is each paper linked to every paper that Bessie can walk to next, in both directions?',
  twins:
    'Two papers can have the same text. How does your program know which paper Bessie is on: by its text, or by its row and column?',
} as const;

export const RULES = {
  runs: rule(
    'Runs to its end, and prints 0 for a maze with no paper',
    'What does your program print when there is no paper at all?',
  ),
  'search-ends': rule(
    'Finishes its search of a simple maze',
    ASK.repeats,
    'Does it try every path, or remove a "visited" mark when it backs up? A great many paths lead to the same cell with the same board.',
    'When it checks "visited", does it look up exactly what it stored there?',
    ASK.manySearches,
  ),
  'one-win': rule(
    'Counts one win in a straight corridor',
    ifTooFew(
      "A paper's digits go from 1 to 3. Do your board's indexes start at 0 or at 1, and do you turn the digits from characters into numbers?",
    ),
    ifTooFew(ASK.writeFirst),
    ifTooFew(ASK.reading),
    ifTooMany('How many times does your program add to its count for one winning board?'),
  ),
  'four-directions': rule(
    'Walks in all four directions',
    'Write down the four steps that your program tries. Are they all different?',
    'Does your test for "inside the maze" treat all four sides alike?',
  ),
  floor: rule(
    'Walks over plain floor',
    ASK.floor,
    ifTooFew(
      'On floor the board does not change. Does your search stop because it has seen that board before?',
    ),
    ASK.reading,
  ),
  'any-order': rule(
    'Wins whichever letter comes last',
    'Print the board after each paper. Are all three letters written? Can a letter in another square confuse your check that a square is empty?',
    'After which letters does your program look for MOO?',
    'Does it look at the board, or at the order in which the letters came?',
  ),
  'only-moo': rule(
    'Counts only boards that spell MOO',
    'Print each board that you count. Where is its MOO? Does it have a letter that no paper wrote?',
    ASK.floor,
    'Does your test for a win need all three letters, in one row, column or diagonal? Can a line run on from one row into the next?',
    'Can your test for a win tell M from O, and both from an empty square?',
    'Bessie can step on one paper twice. What does the second time do to your board?',
  ),
  'every-line': rule(
    'Checks all 8 lines, both ways',
    'Draw each line that your test for a win looks at. Is one missing, or not straight?',
    ASK.backwards,
    ASK.squares,
  ),
  walls: rule(
    'Stops at walls, and never steps diagonally',
    'Which cells does your program treat as the neighbours of a cell?',
    'Does it use a paper that Bessie cannot walk to?',
  ),
  'filled-stays': rule(
    "Writes each paper's letter, unless its square is filled",
    'Bessie steps on a paper whose square has a letter already. What does the problem say happens?',
    'If your search removes a letter as it backs up, is that always a letter which this step wrote?',
  ),
  'used-papers': rule(
    'Walks on over a paper that does nothing',
    "When a paper's square is already filled, what should be skipped: the writing, or the whole step?",
  ),
  'twin-papers': rule('Tells apart two papers with the same text', ASK.twins),
  'stops-at-win': rule(
    'Ends the game at the first MOO',
    ifTooMany(ASK.playsOn),
    'After your program counts a board, what does it do next?',
  ),
  'spare-letters': rule(
    'Wins with other letters on the board',
    ifTooFew('Can a letter outside the winning line make your test for a win say no?'),
    ifTooFew('Does your test give up before it has looked at every line?'),
    ifTooFew('Is there room for a board with all nine squares filled?'),
    ifTooMany('Only one game is possible here. Which other boards does your program count?'),
  ),
  'distinct-boards': rule(
    'Counts each different board once',
    ifTooMany('Two walks can end on the same board. How many times should it count?'),
    ASK.sameBoard,
  ),
  branches: rule(
    'Tries every branch, from the board as it was',
    'When your search backs out of one path and tries another, which letters are on its board?',
    'If you copy the board, is it a full (deep) copy? If you undo a move, is it undone before every return?',
    ifTooFew(ASK.afterAWin),
  ),
  'board-in-state': rule(
    'Tells different boards apart, even on the same cell',
    ASK.boardInVisited,
    ASK.sameBoard,
  ),
  'walks-back': rule(
    'Turns back, and crosses cells again',
    'When Bessie comes back to a cell with a new letter on the board, does your search stop her as if nothing had changed?',
    ASK.links,
  ),
  'long-walks': rule(
    'Finds every win, whatever walk it needs',
    'Does your program limit the number of steps, the size of its queue, or the visits to a cell or an edge? The problem has no such limit.',
    'Does your search stop only when Bessie has been on the same cell with the same board before?',
  ),
  'wide-rows': rule(
    'Reads whole rows, of 3N characters',
    'A row has N cells. How many characters is that, and how many do you have room for?',
    'Are all your arrays large enough for N = 25?',
  ),
  coordinates: rule(
    'Tells every cell from every other',
    'If you join a row and a column into one key, can two cells get the same key? Can its type hold a number as large as 624?',
    'Are all your arrays large enough for N = 25?',
  ),
  'deep-recursion': rule(
    'Survives a search 1,800 calls deep',
    'How deep can your recursion go in a 25×25 maze, and what is the recursion limit or stack size of your language?',
    'Could a loop with your own stack or queue of states take the place of the recursion?',
  ),
  // Its questions depend on how the program's time grows, so the diagnosis chooses them.
  speed: rule("Is fast and small enough for the contest's largest test"),
} satisfies Record<string, Rule>;

export type RuleId = keyof typeof RULES;

export const RULE_IDS = Object.keys(RULES) as RuleId[];
