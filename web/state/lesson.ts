/** The place in Learn. */
import type { Algorithm } from '../../src/model/search.js';
import type { ChapterName } from '../element/public-types.js';

export const CHAPTER_NAMES: readonly ChapterName[] = [
  'problem',
  'flood',
  'graph',
  'number',
  'search',
  'shortcut',
];

export interface Lesson {
  readonly chapter: ChapterName;
  readonly algorithm: Algorithm;
}

export const FIRST_LESSON: Lesson = { chapter: 'problem', algorithm: 'dfs' };
