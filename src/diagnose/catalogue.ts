/** The known mistakes, shared by the command and the page. */
import { walledIn } from '../model/maze.js';

export interface Diagnosis {
  readonly id: string;
  readonly title: string;
  /** A nudge, never the fix. */
  readonly hint: string;
}

export interface Mistake extends Diagnosis {
  /** A tiny maze that shows it. */
  readonly maze: string;
}

export function mistakes(): Mistake[] {
  return [
    {
      id: 'shared-board',
      title: 'All branches share one board',
      hint: 'When your search backs out of one path and tries another, which letters are still on its board?',
      maze: walledIn(['BBB O22 ###', '... ... ...', 'M11 O31 O33']),
    },
    {
      id: 'cell-only-visited',
      title: '"Visited" knows only the cell',
      hint: 'Bessie comes back to a cell that she has seen. Is that always the same situation as before?',
      maze: walledIn(['M11 BBB O12', '### O13 ###']),
    },
    {
      id: 'counts-arrivals',
      title: 'Wins are counted, not boards',
      hint: 'Two different walks can end on the same board. How often does the problem want it counted?',
      maze: walledIn(['BBB M11', 'O13 O12']),
    },
    {
      id: 'plays-on',
      title: 'Bessie plays on after a win',
      hint: 'Read again what happens at the moment when the board first spells MOO.',
      maze: walledIn(['BBB M11 O12', '### ### O13', '### ### M22']),
    },
    {
      id: 'centre-m',
      title: 'A board with M in the centre is ruled out',
      hint: 'Does every winning line pass through the centre?',
      maze: walledIn(['BBB M22 M11', '### ### O12', '### ### O13']),
    },
    {
      id: 'overwrites',
      title: 'A paper overwrites a filled square',
      hint: 'Bessie steps on a paper whose square already has a letter. What does the problem say happens?',
      maze: walledIn(['BBB O11 O12', '### ### O13', '### ### M11']),
    },
    {
      id: 'no-middle-lines',
      title: 'The middle row or column is not checked',
      hint: 'Count the lines that your test for a win looks at. How many does a 3×3 board have?',
      maze: walledIn(['BBB M21', 'O23 O22']),
    },
    {
      id: 'no-anti-diagonal',
      title: 'One diagonal is not checked',
      hint: 'Draw each line that your test for a win looks at. Is every line of the board covered?',
      maze: walledIn(['BBB M13', 'O31 O22']),
    },
    {
      id: 'no-reverse',
      title: 'MOO is not read backwards',
      hint: 'In which directions may a line be read?',
      maze: walledIn(['BBB O11', 'M13 O12']),
    },
    {
      id: 'capped-visits',
      title: 'A limit on walking stands in for the state',
      hint: 'Bessie may need to turn back, and to cross one cell many times. What would make a visit truly a repeat?',
      maze: walledIn(['O12 BBB O22 M21 O23 O21', 'O13', 'O21', 'O11']),
    },
  ];
}
