/** Chooses the chapter of the lesson that a failure leads to. */
import type { Verdict } from '../judge/judge.js';
import type { RuleId } from '../ladder/rules.js';
import type { Chapter, Report } from './report.js';

/** The other rules are those of the game itself, which the first chapter explains. */
const CHAPTERS: Partial<Record<RuleId, Chapter>> = {
  'search-ends': 'search',
  'distinct-boards': 'search',
  branches: 'search',
  'board-in-state': 'flood',
  'walks-back': 'flood',
  'long-walks': 'graph',
  coordinates: 'graph',
  'deep-recursion': 'search',
  speed: 'number',
};

export function lessonFor(verdict: Verdict, rule: RuleId | null): Report['lesson'] {
  if (verdict === 'bad-output' || verdict === 'not-checked') return null;
  if (rule) return { chapter: CHAPTERS[rule] ?? 'problem', startAgain: false };
  if (verdict === 'crash') return null;
  return { chapter: verdict === 'timeout' ? 'number' : 'search', startAgain: false };
}
