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

export const SAME_BOARD_HINT = 'When does your program take two boards for the same one?';

export const RULES = {
  runs: rule(
    'Reads a maze and prints a number',
    'What does your program print when there is no paper at all?',
  ),
  'search-ends': rule(
    'Finishes its search of a tiny maze',
    'Bessie can pace up and down as long as she likes. What tells your search that a step brings nothing new?',
    'Does it try every path? Many different paths lead to the same cell with the same board.',
    'When it asks "have I been here?", is that exactly what it wrote down the last time?',
  ),
  'one-win': rule(
    'Counts one win in a straight corridor',
    ifTooFew('On a paper, rows and columns count from 1. What do they count from in your board?'),
    ifTooMany('How often does your program add to its count for one winning board?'),
  ),
  'four-directions': rule(
    'Walks in all four directions',
    'Write down the four steps that your program tries. Are they all different?',
    'Does your test for "inside the maze" treat all four sides alike?',
  ),
  floor: rule(
    'Walks over plain floor',
    'What does your program do on a cell that is neither a wall nor a paper?',
    ifTooFew('On floor the board stays the same. Does your search take that for a repeat?'),
  ),
  'any-order': rule(
    'Wins whichever letter comes last',
    'After which letters does your program look for MOO?',
    'Does it look at the board, or at the order in which the letters came?',
  ),
  'only-moo': rule(
    'Counts only boards that spell MOO',
    'Print each board that you count. Where is its MOO?',
    'Can your test tell M from O, and both from an empty square?',
    'Bessie can step on one paper twice. What does the second time do to your board?',
  ),
  'every-line': rule(
    'Checks all 8 lines, both ways',
    'Draw each line that your test for a win looks at. Which is missing, or bent?',
    'In which directions may a line be read?',
    'Does each of the nine squares have a place of its own in your board?',
  ),
  walls: rule(
    'Stops at walls, and never steps diagonally',
    'Which cells does your program take for the neighbours of a cell?',
    'Does it use a paper that Bessie cannot walk to?',
  ),
  'filled-stays': rule(
    'Leaves a filled square alone',
    'Bessie steps on a paper whose square has a letter already. What does the problem say happens?',
    'If your search rubs a letter out as it backs up, is that always a letter which this step wrote?',
  ),
  'used-papers': rule(
    'Walks on over a paper that does nothing',
    'When the square is filled, what should be skipped: the writing, or the whole step?',
  ),
  'twin-papers': rule(
    'Tells apart two papers that say the same',
    'Can two papers in one maze say the same thing?',
    'How does your program know which paper Bessie is on: by its text, or by its place?',
  ),
  'stops-at-win': rule(
    'Ends the game at the first MOO',
    'What does the problem say happens at the moment when the board spells MOO?',
    'After your program counts a board, what does it do next?',
  ),
  'spare-letters': rule(
    'Wins with other letters on the board',
    ifTooFew('Can a letter outside the winning line make your test say no?'),
    ifTooFew('Does your test give up before it has looked at every line?'),
    ifTooFew('Is there room for a board with all nine squares filled?'),
    ifTooMany('Only one game is possible here. Which other boards does your program count?'),
  ),
  'distinct-boards': rule(
    'Counts each different board once',
    ifTooMany('Two walks can end on the same board. How often should it count?'),
    SAME_BOARD_HINT,
  ),
  branches: rule(
    'Tries every branch, from the board as it was',
    'When your search backs out of one path and tries another, which letters are on its board?',
    'If you copy the board, is it a whole copy? If you undo a move, is it undone exactly, on every way out?',
    ifTooFew('One game ends at a win. Should the whole search end there?'),
  ),
  'board-in-state': rule(
    'Explores a cell again with a new board',
    'Bessie reaches a cell that your search has seen. Is that always the same situation as before?',
    'Can two different boards look the same to your "visited"?',
  ),
  'walks-back': rule(
    'Turns back, and crosses cells again',
    'When she comes back with a new letter, does your search take that for a repeat?',
  ),
  'long-walks': rule(
    'Uses a corridor many times, however far',
    'Does your program limit the steps, or the visits to a cell or an edge? Does the problem set any such limit?',
    'What would make a visit truly a repeat?',
  ),
  'wide-rows': rule(
    'Holds whole rows, of 3N characters',
    'A row has N cells. How many characters is that, and how many have you room for?',
    'Are all your arrays large enough for N = 25?',
  ),
  coordinates: rule(
    'Tells every cell from every other',
    'If you join a row and a column into one key, can two cells get the same key?',
    'Are all your arrays large enough for N = 25?',
  ),
  'deep-recursion': rule(
    'Survives a search 1,800 calls deep',
    'How many calls can be waiting at once in a 25×25 maze, and how many does your language allow?',
  ),
  speed: rule(
    "Is fast and small enough for the contest's largest test",
    'That test has 2.8 million (cell, board) states. How much work and memory does each cost you?',
    'Do you build a string, copy an array or search a collection at every step?',
    'Can one state be explored more than once?',
  ),
} satisfies Record<string, Rule>;

export type RuleId = keyof typeof RULES;

export const RULE_IDS = Object.keys(RULES) as RuleId[];
