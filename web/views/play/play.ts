/** Steering Bessie by hand. */
import { computed, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { MAX_DETAILED_SIZE } from '../../../src/binding/limits.js';
import { formatNumber } from '../../../src/messages/words.js';
import type { Board } from '../../../src/model/board.js';
import { type Direction, step } from '../../../src/model/game.js';
import { cellAt, fingerprint } from '../../../src/model/maze.js';
import type { IconName } from '../../draw/icons.js';
import { ARROWS, isShortcut, undoDirection } from '../../stage/keys.js';
import { matching } from '../../state/state.js';
import { guessPrompt } from '../../widgets/answer.js';
import { button } from '../../widgets/controls.js';
import { gallery } from '../../widgets/gallery.js';
import { liveBoard } from '../../widgets/large-board.js';
import type { Screen, Tools, View } from '../view.js';
import { type Adviser, guide, type Remark, RULES_ONLY } from './advice.js';
import { type Game, gameAfter, initial } from './game.js';
import { CHEER, type TriumphTools, triumph } from './triumph.js';

type PlayTools = TriumphTools & Pick<Tools, 'state' | 'puzzle' | 'lit' | 'announce' | 'emit'>;

const HELP = 'Steer Bessie with the arrow keys or WASD, or tap the maze.';
/** By position, so that they work on any keyboard layout. */
const LETTER_KEYS: Readonly<Record<string, Direction>> = {
  KeyW: 'north',
  KeyA: 'west',
  KeyS: 'south',
  KeyD: 'east',
};
const BUTTONS = [
  ['west', 'back'],
  ['north', 'north'],
  ['south', 'south'],
  ['east', 'forward'],
] as const;

/** The directions that lead nearer to a cell, the one with the furthest to go first. */
function waysTowards({ maze, state }: Game, cell: number): Direction[] {
  const [from, to] = [cellAt(maze, state.cell), cellAt(maze, cell)];
  const [down, across] = [to.row - from.row, to.column - from.column];
  const vertical: Direction[] = down ? [down > 0 ? 'south' : 'north'] : [];
  const horizontal: Direction[] = across ? [across > 0 ? 'east' : 'west'] : [];
  return Math.abs(down) < Math.abs(across)
    ? [...horizontal, ...vertical]
    : [...vertical, ...horizontal];
}

export function playView(tools: PlayTools): View {
  const { state, settings, puzzle, workspace, lit, announce, emit } = tools;
  const moves = state.field('moves', {
    first: '',
    ofMaze: true,
    parse: matching(/^[NESW]+$/),
    spoils: true,
  });
  // By the maze's fingerprint, so that its boards come back whenever it does.
  const won = state.field<Record<string, readonly Board[]>>('won', { first: {} });
  const game = computed(() => gameAfter(puzzle.value.maze, moves.value));
  const found = computed(() => {
    const [kept = [], { board }] = [won.value[fingerprint(game.value.maze)], game.value.state];
    // A link may open on a game that is won already.
    return game.value.won && !kept.includes(board) ? [...kept, board] : kept;
  });
  const complete = (): boolean => found.value.length === puzzle.value.answer?.count;
  const adviser = (): Adviser =>
    puzzle.value.answer ? guide(puzzle.value.answer.count) : RULES_ONLY;
  // A hint or a wall, which is remarked on until the game changes.
  const aside = signal<(Remark & { game: Game }) | undefined>(undefined);
  const remark = computed((): Remark => {
    if (aside.value?.game === game.value) return aside.value;
    return { text: `${game.value.lastStep ?? HELP} ${adviser().outlook(game.value, found.value)}` };
  });

  function say(words?: Remark): void {
    aside.value = words && { ...words, game: game.value };
    announce(game.value.won && complete() ? `${remark.value.text} ${CHEER}` : remark.value.text);
  }

  function play(played: string): void {
    // Boards are put away as a game is left behind, and as one is won.
    for (const next of [moves.value, played]) {
      moves.value = next;
      if (game.value.won) won.value = { ...won.value, [fingerprint(game.value.maze)]: found.value };
    }
    if (game.value.won)
      emit('maze-won', { board: game.value.state.board, found: found.value.length });
    say();
  }

  const undo = (): void => play(game.value.moves.slice(0, -1));

  /** Takes the first of these directions that is open. */
  function move(...directions: Direction[]): void {
    if (game.value.won || directions.length === 0) return;
    const open = directions.find((way) => step(game.value.maze, game.value.state, way));
    if (open) play(game.value.moves + initial(open));
    else say({ text: 'A wall is in the way.' });
  }

  function onKey(event: KeyboardEvent): boolean {
    // Undo acts on the game, however often it is pressed, and never on the maze.
    if (undoDirection(event) === 'undo') undo();
    if (isShortcut(event)) return undoDirection(event) !== undefined;
    const direction = ARROWS[event.key] ?? LETTER_KEYS[event.code];
    if (direction) move(direction);
    return direction !== undefined;
  }

  function controls(): TemplateResult {
    const disabled = game.value.moves === '';
    const brief = (icon: IconName): { icon?: IconName } => (settings.value.compact ? { icon } : {});
    return html`<div class="row play-controls" part="controls">
      ${BUTTONS.map(([direction, icon]) => button(`Go ${direction}`, () => move(direction), { icon }))}
      <span class="gap"></span>
      ${button('Undo', undo, { disabled, ...brief('undo') })}
      ${button('Restart', () => play(''), { disabled, primary: game.value.won && !complete(), ...brief('restart') })}
      ${button('Hint', () => say(adviser().hint(game.value, found.value)), brief('hint'))}
    </div>`;
  }

  function render(): Screen {
    const [{ maze, cells, state: now }, boards] = [game.value, found.value];
    const slots = workspace.outOfDate ? undefined : puzzle.value.answer?.count;
    const total = slots === undefined ? '' : ` of ${formatNumber(slots)}`;
    return {
      scene: {
        maze,
        board: now.board,
        bessie: now.cell,
        trail: { cells, step: cells.length - 1 },
        marks: { next: remark.value.cells ?? [] },
        help: HELP,
        onTap: (cell) => move(...waysTowards(game.value, cell)),
      },
      below: controls(),
      side: html`<div class="summary">
          ${liveBoard(lit, now.board)}
          <div>
            <p class="headline" part="count"><strong translate="no">${formatNumber(boards.length)}</strong>${total} found</p>
            <p class="sentence">${remark.value.text}</p>
          </div>
        </div>
        ${boards.length === slots ? triumph(tools, maze, slots) : nothing}
        ${workspace.hidden ? guessPrompt(workspace) : nothing}
        ${boards.length > 0 || slots ? gallery({ name: 'Boards found', boards, slots }) : nothing}
        ${slots === undefined || settings.value.compact ? nothing : html`<div class="row">${button('Hide the count and guess', () => workspace.setHidden(true))}</div>`}`,
    };
  }

  return { render, onKey, staysOpen: () => true, maxSize: () => MAX_DETAILED_SIZE };
}
