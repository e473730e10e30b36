/** Probe mazes, one at a time, until the answers point at one mistake. */
import { html, nothing, type TemplateResult } from 'lit';
import { type Mistake, mistakes } from '../../../src/api/debug/catalogue.js';
import { isConvincing, nextProbe } from '../../../src/api/debug/probes.js';
import { confirmed, isWrong, narrow, type Observation } from '../../../src/api/debug/suspects.js';
import { formatMaze, type Maze, readMaze } from '../../../src/api/maze.js';
import { solveMaze } from '../../../src/api/solve.js';
import { counted } from '../../../src/api/words.js';
import { button, numberPrompt } from '../../parts/controls.js';
import { copyBox } from '../../parts/copy-box.js';
import type { Playback } from '../../state/playback.js';
import type { Session } from '../../state/session.js';
import type { Puzzle } from '../../state/workspace.js';
import type { Screen, View } from '../view.js';
import { Replay } from './replay.js';

interface Round {
  readonly seen: readonly Observation[];
  readonly suspects: readonly Mistake[];
  /** Null when there is nothing more to ask. */
  readonly probe: Maze | null;
  readonly culprit?: Mistake | undefined;
  readonly previous?: Round;
}

function firstRound(): Round {
  return { seen: [], suspects: mistakes(), probe: nextProbe(mistakes(), []) };
}

function verdict({ seen, suspects, culprit }: Round): [headline: string, detail: string] {
  if (culprit) return [`Likely mistake: ${culprit.title}`, `Hint: ${culprit.hint}`];
  if (!seen.some(isWrong)) {
    return [
      'Every answer is right',
      'If the judge still objects, the bug may show only in a large maze: think of row length, depth of recursion and speed. The command maze-tac-toe check tries those too.',
    ];
  }
  const advice =
    'Paste a maze that it gets wrong into the text box, and compare its boards with those under Solve.';
  return suspects.length > 0
    ? ['These answers do not single out one mistake', advice]
    : ['No known mistake matches', `Your program may have two bugs, or a new one. ${advice}`];
}

export class Interview implements View {
  readonly #session: Session;
  readonly #replay: Replay;
  #round = firstRound();

  constructor(session: Session) {
    this.#session = session;
    this.#replay = new Replay(session);
  }

  get playback(): Playback {
    return this.#replay.playback;
  }

  open(): void {}

  run(awake: boolean): void {
    this.playback.run(awake);
  }

  render(puzzle: Puzzle): Screen {
    const { seen, probe } = this.#round;
    const maze = probe ?? seen.find(isWrong)?.maze ?? puzzle.maze;
    const replay = this.#replay.render();
    const side = html`${probe ? this.#question(probe) : this.#conclusion(maze, replay)}${seen.length > 0 ? this.#record() : nothing}`;
    return { scene: { maze, bessie: maze.start }, ...replay, side };
  }

  #question(probe: Maze): TemplateResult {
    const { seen, suspects } = this.#round;
    const remaining = seen.some(isWrong)
      ? ` ${counted(suspects.length, 'known mistake')} could still explain its answers.`
      : '';
    return html`<h2 class="headline">Test maze ${seen.length + 1}</h2>
      <p>Run your program on this maze, and type what it prints.${remaining}</p>
      ${copyBox('Test maze', formatMaze(probe), probe.size + 1)}
      ${numberPrompt('My program prints', 'Next', (printed) => this.#hear({ maze: probe, printed }))}`;
  }

  #conclusion(maze: Maze, replay: Screen | undefined): TemplateResult {
    const [headline, detail] = verdict(this.#round);
    const unexplained = !replay && this.#round.seen.some(isWrong);
    return html`<h2 class="headline">${headline}</h2>
      <p>${detail}</p>
      ${unexplained ? copyBox('Failing maze', formatMaze(maze), maze.size + 1) : replay?.side}`;
  }

  #record(): TemplateResult {
    const { seen, previous } = this.#round;
    const result = (observation: Observation, index: number): TemplateResult =>
      html`<li>Maze ${index + 1}: ${observation.printed} is ${isWrong(observation) ? html`<b>wrong</b> (${solveMaze(observation.maze).count})` : 'right'}</li>`;
    return html`<ul class="record">${seen.map(result)}</ul>
      <div class="row">
        ${button('Change the last answer', () => this.#goTo(previous ?? firstRound()))}
        ${button('Start again', () => this.#goTo(firstRound()))}
      </div>`;
  }

  #hear(observation: Observation): void {
    const previous = this.#round;
    const seen = [...previous.seen, observation];
    const possible = narrow(previous.suspects, observation);
    const probe = nextProbe(possible, seen);
    const suspects = probe ? possible : confirmed(possible, seen);
    const culprit = !probe && suspects.length === 1 && isConvincing(seen) ? suspects[0] : undefined;
    this.#goTo({ seen, suspects, probe, previous, culprit });
  }

  #goTo(round: Round): void {
    this.#round = round;
    const { culprit, seen, probe } = round;
    if (culprit)
      this.#replay.open(culprit, [
        readMaze(culprit.maze),
        ...seen.filter(isWrong).map(({ maze }) => maze),
      ]);
    else this.#replay.close();
    this.#session.announce(probe ? `Test maze ${seen.length + 1}.` : verdict(round).join('. '));
  }
}
