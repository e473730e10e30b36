/** Chooses the chapter of the lesson that a failure leads to. */
import type { RuleId } from '../ladder/rules.js';
import type { LanguageId } from '../languages/language.js';
import { type Clues, mayNeverGoBack } from './hints.js';
import type { Chapter, Report } from './report.js';
import type { Growth } from './speed.js';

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

export function lessonFor(clues: Clues): NonNullable<Report['lesson']> | null {
  const { rule, trial } = clues;
  if (trial.verdict === 'bad-output' || rule === 'runs') return null;
  if (clues.needsWholeSearch || clues.mistake === 'capped-visits' || mayNeverGoBack(clues))
    return { chapter: 'search', startAgain: true };
  if (rule) return { chapter: CHAPTERS[rule] ?? 'problem', startAgain: false };
  return trial.verdict === 'wrong-answer' ? { chapter: 'search', startAgain: false } : null;
}

/** Cheaper states are enough in the other languages, but Python needs fewer of them too. */
export function speedLesson(
  growth: Growth,
  language: LanguageId | undefined,
): NonNullable<Report['lesson']> {
  if (growth !== 'steady') return { chapter: 'search', startAgain: true };
  return { chapter: language === 'python' ? 'graph' : 'number', startAgain: false };
}
