/** Each chapter's question. None depends on the maze on show, so none gives its count away. */
import type { Board } from '../../../src/model/board.js';

export interface Option {
  /** Words, or a board to draw. */
  readonly answer: string;
  /** Why it is right, or what to look at again. */
  readonly reply: string;
  readonly right?: true;
}

export interface Question {
  readonly text: string;
  readonly board?: Board;
  readonly options: readonly Option[];
}

export const QUESTIONS = {
  problem: {
    text: 'Ahead of Bessie lie O11, M11, O12, M13 and O22, in that order. Which board does she end with?',
    options: [
      { answer: 'MOM.O....', reply: 'O11 has filled the top left, so M11 does nothing.' },
      {
        answer: 'OOM......',
        reply: 'M13 spells MOO backwards, so she never gets to O22.',
        right: true,
      },
      { answer: 'OOM.O....', reply: 'The game is over as soon as a line spells MOO.' },
    ],
  },
  flood: {
    text: 'Bessie comes back to a cell. When must the search go on from there again?',
    options: [
      {
        answer: 'Never',
        reply: 'That is flood fill, which misses the wins for which she has to turn back.',
      },
      {
        answer: 'If her board is new there',
        reply:
          'The same cell and board can only lead to the same wins again. A new board may lead to new ones.',
        right: true,
      },
      { answer: 'Always', reply: 'Then she could pace between two cells for ever.' },
    ],
  },
  graph: {
    text: 'A corridor holds M11, the start, O12 and O13, in that order. What are the neighbours of M11?',
    options: [
      { answer: 'The start only', reply: 'The start is floor too. What lies just past it?' },
      {
        answer: 'The start and O12',
        reply: 'The way to O12 crosses only the start, which is floor.',
        right: true,
      },
      { answer: 'All three', reply: 'To get to O13 she must step on O12, and that is a paper.' },
    ],
  },
  number: {
    text: 'What is the number of this board?',
    board: '.M.O.....',
    options: [
      { answer: '30', reply: 'That counts both letters as 1. M is 2.' },
      { answer: '33', reply: '2 × 3 + 1 × 27 = 33.', right: true },
      { answer: '57', reply: 'That has the letters the wrong way round. O is 1 and M is 2.' },
    ],
  },
  search: {
    text: 'You swap the stack for a queue. What can change?',
    options: [
      { answer: 'How many wins', reply: 'Run both to the end, and compare the wins.' },
      {
        answer: 'How many states',
        reply: 'Either way, each state that she can reach is visited once.',
      },
      {
        answer: 'The order of the wins',
        reply: 'Both visit the same states, so only the order can differ.',
        right: true,
      },
    ],
  },
  shortcut: {
    text: 'Halfway through a game, what decides which papers can write next?',
    options: [
      {
        answer: 'Where she stands',
        reply: 'She can always walk back over the papers she has used.',
      },
      {
        answer: 'Which letters she has',
        reply: 'Once a square is filled, with M or with O, its papers act like floor.',
      },
      {
        answer: 'Which squares are filled',
        reply: 'They say which papers are floor now, and so where she can roam.',
        right: true,
      },
    ],
  },
} as const satisfies Record<string, Question>;
