/** The maze to begin the next lesson with, as the parts of a link. It says nothing about any student. */
import type { LinkFields } from '../../model/link.js';
import { type Maze, readMaze } from '../../model/maze.js';
import { mazeOfRule } from '../ladder/ladder.js';
import type { RuleId } from '../ladder/rules.js';

export function lessonOn(rule: RuleId): [Maze, LinkFields] {
  return [readMaze(mazeOfRule(rule).maze), { view: 'play', 'hide-answer': '1' }];
}
