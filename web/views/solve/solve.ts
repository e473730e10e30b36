/** The count, the search that discovers the boards, and then Bessie's walk to each. */
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { MAX_DETAILED_SIZE } from '../../../src/binding/limits.js';
import { counted } from '../../../src/messages/words.js';
import { ALL_SQUARES, type Board, EMPTY_BOARD } from '../../../src/model/board.js';
import { regionOf } from '../../../src/model/study.js';
import { smallBoard } from '../../draw/board.js';
import type { Scene } from '../../stage/scene.js';
import { type Playback, prefersStillness } from '../../state/playback.js';
import { answer } from '../../widgets/answer.js';
import { gallery } from '../../widgets/gallery.js';
import { liveBoard } from '../../widgets/large-board.js';
import { legend } from '../../widgets/legend.js';
import type { Screen, Tools, View } from '../view.js';
import { Discovery, type DiscoveryTools } from './discovery.js';
import { Tour } from './tour.js';

type SolveTools = DiscoveryTools & Pick<Tools, 'workspace' | 'lit' | 'afterRender'>;

export class SolveView implements View {
  readonly staysOpen = true;
  readonly #tools: SolveTools;
  readonly #tour: Tour;
  readonly #discovery: Discovery;
  /** With no win to stop her, all that Bessie can get to. */
  readonly #reach: ReadonlySignal<readonly number[]>;

  constructor(tools: SolveTools) {
    const { settings, puzzle, workspace } = tools;
    const running = computed(() => tools.running.value && !workspace.outOfDate);
    const autoplays = (): boolean => settings.value.autoplay && !this.#discovery.active;
    this.#tools = tools;
    this.#tour = new Tour({ ...tools, running }, autoplays);
    this.#discovery = new Discovery(
      { ...tools, running },
      {
        haveBegun: () => this.#tour.hasBegun,
        begin: () => prefersStillness() || this.playback?.play(),
        rewind: () => {
          this.#tour.rewind();
          this.#showMaze();
        },
      },
    );
    this.#reach = computed(() => {
      const { maze, answer } = puzzle.value;
      return answer?.count === 0 ? regionOf(maze, ALL_SQUARES).inside : [];
    });
  }

  get playback(): Playback | undefined {
    return this.#tools.puzzle.value.answer && this.#tour.player.playback;
  }

  get board(): Board | undefined {
    return this.#tour.board.value;
  }

  render(): Screen {
    const { workspace, puzzle, lit } = this.#tools;
    const { scene, below, sentence } = this.#act();
    const { latest } = this.#discovery;
    const count = puzzle.value.answer?.count;
    return {
      scene,
      below,
      side: html`<div class="summary">
          <div class="board-spot">${liveBoard(lit, scene.board ?? EMPTY_BOARD)}${latest ? smallBoard(latest) : nothing}</div>
          <div>${answer(workspace)}${sentence}</div>
        </div>
        ${count === undefined ? nothing : this.#boards(count)}`,
    };
  }

  /** What is on the stage: the search, a walk, or the maze alone. */
  #act(): { scene: Scene; below?: TemplateResult; sentence?: TemplateResult } {
    for (const player of [this.#discovery, this.#tour.player]) {
      const { scene } = player;
      if (scene) return { scene, below: player.controls(), sentence: player.sentence() };
    }
    const [{ maze, answer }, region] = [this.#tools.puzzle.value, this.#reach.value];
    const scene = { maze, bessie: maze.start, marks: { region } };
    if (!answer) return { scene };
    return {
      scene,
      below: legend({ region: 'As far as Bessie can get' }),
      sentence: html`<p class="sentence">
        No walk spells MOO. Bessie can get to ${counted(region.length, 'cell')}, but their papers never make a line.
      </p>`,
    };
  }

  #boards(count: number): TemplateResult {
    const { workspace, puzzle, announce } = this.#tools;
    const [tour, discovery] = [this.#tour, this.#discovery];
    const narrow = (line: number | undefined): void => {
      tour.narrow(line);
      announce(`Showing ${counted(tour.boards.value.length, 'board')}.`);
    };
    const boards = gallery({
      name: 'Winning boards',
      boards: tour.boards.value,
      isAwaited: discovery.awaited,
      chosen: discovery.active ? undefined : this.board,
      choose: (board) => {
        tour.choose(board);
        discovery.end();
        this.#showMaze();
      },
    });
    const isLarge = puzzle.value.maze.size > MAX_DETAILED_SIZE;
    return html`<div class="row gallery-bar ${discovery.active ? 'discovering' : ''}">
        ${count > 0 ? tour.filter.value.render(tour.line.value, narrow) : nothing}
        ${workspace.outOfDate ? nothing : discovery.toggle(count)}
      </div>
      ${count > 0 ? boards : nothing}${discovery.flying.render()}
      ${count > 0 && isLarge ? html`<p class="quiet">In a maze this large, a walk may not be the shortest.</p>` : nothing}`;
  }

  /** In one column, the gallery may have pushed the maze off the screen. */
  #showMaze(): void {
    this.#tools.afterRender((root) =>
      root.querySelector('.stage')?.scrollIntoView?.({ block: 'nearest' }),
    );
  }
}
