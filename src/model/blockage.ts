/** Words for what stops Bessie from building a board. */
import type { Findings } from '../binding/playing.js';
import { counted, listed } from '../messages/words.js';
import { type Board, letterCount, moveName, moveSquare, SQUARE_NAMES } from './board.js';

function progress(target: Board, { fullest, mostLetters }: Findings): string {
  if (letterCount(target) === 1) return 'Bessie cannot write that letter first.';
  const written = letterCount(fullest);
  const most = `${mostLetters || 'none'} of the ${counted(letterCount(target), 'letter')}`;
  const proviso = mostLetters > written ? `, but only ${written} without ending the game` : '';
  return `Bessie can write ${most}${proviso}.`;
}

/** What stepping on each obstacle does, with the papers that do it. */
function harms(target: Board, { obstacles, tooSoon }: Findings['moves']): Map<string, string[]> {
  const papersBy = new Map<string, string[]>();
  for (const move of obstacles) {
    const square = moveSquare(move);
    const stake =
      target[square] === '.' ? 'which must stay empty' : `where ${target[square]} is needed`;
    const harm = tooSoon.includes(move)
      ? 'next would end the game too soon'
      : `takes the ${SQUARE_NAMES[square]}, ${stake}`;
    papersBy.set(harm, [...(papersBy.get(harm) ?? []), moveName(move)]);
  }
  return papersBy;
}

function anyOf(moves: readonly number[]): string {
  return listed(moves.map(moveName).sort(), 'or');
}

export function describeBlockage(target: Board, findings: Findings): string {
  const { walledOff, gated, obstacles } = findings.moves;
  const sentences = [progress(target, findings)];
  if (walledOff.length > 0) {
    sentences.push(`Walls seal off every ${listed(walledOff.map(moveName))}.`);
  }
  if (gated.length > 0) sentences.push(`Every way to ${anyOf(gated)} crosses ${anyOf(obstacles)}.`);
  for (const [harm, papers] of harms(target, findings.moves)) {
    sentences.push(`Stepping on ${listed(papers.sort(), 'or')} ${harm}.`);
  }
  return sentences.join(' ');
}
