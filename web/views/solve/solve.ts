/** The count, the search that discovers the boards, and then Bessie's walk to each. */
import { batch, computed } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { MAX_DETAILED_SIZE } from '../../../src/binding/limits.js';
import { counted } from '../../../src/messages/words.js';
import { ALL_SQUARES, type Board, EMPTY_BOARD } from '../../../src/model/board.js';
import { regionOf } from '../../../src/model/study.js';
import { smallBoard } from '../../draw/board.js';
import { atStart } from '../../stage/scene.js';
import { answer } from '../../widgets/answer.js';
import { gallery } from '../../widgets/gallery.js';
import { liveBoard } from '../../widgets/large-board.js';
import { legend } from '../../widgets/legend.js';
import type { Screen, Tools, View } from '../view.js';
import { type Act, type DiscoveryTools, makeDiscovery, showMaze } from './discovery.js';
import { makeTour } from './tour.js';

export function solveView(tools: DiscoveryTools & Pick<Tools, 'workspace' | 'lit'>): View {
  const { settings, puzzle, workspace, lit, afterRender } = tools;
  const running = computed(() => tools.running.value && !workspace.outOfDate);
  const autoplays = (): boolean => settings.value.autoplay && !discovery.active.value;
  const tour = makeTour({ ...tools, running }, autoplays);
  const discovery = makeDiscovery({ ...tools, running }, tour);
  // With no win to stop her, all that Bessie can get to.
  const reach = computed(() => regionOf(puzzle.value.maze, ALL_SQUARES).inside);

  /** The search, a walk, or the maze alone. */
  function act(): Act {
    if (discovery.active.value) return discovery.act();
    const [{ player }, { maze }] = [tour, puzzle.value];
    if (player.scene)
      return { scene: player.scene, below: player.controls(), sentence: player.sentence() };
    if (workspace.hidden) return { scene: atStart(maze) };
    return {
      scene: { maze, bessie: maze.start, marks: { region: reach.value } },
      below: legend({ region: 'As far as Bessie can get' }),
      sentence: html`<p class="sentence">
        No walk spells MOO. Bessie can get to ${counted(reach.value.length, 'cell')}, but their papers never make a line.
      </p>`,
    };
  }

  function choose(board: Board): void {
    batch(() => tour.choose(board));
    afterRender(showMaze);
  }

  function boards(count: number, { isAwaited }: Act): TemplateResult {
    const chosen = isAwaited ? undefined : tour.board.value;
    const isLarge = puzzle.value.maze.size > MAX_DETAILED_SIZE;
    return html`<div class="row gallery-bar ${isAwaited ? 'discovering' : ''}">
        ${count > 0 ? tour.filterButtons() : nothing}${workspace.outOfDate ? nothing : discovery.toggle(count)}
      </div>
      ${count > 0 ? gallery({ name: 'Winning boards', boards: tour.boards.value, isAwaited, chosen, choose, onScroll: tour.player.playback.giveWay }) : nothing}
      ${count > 0 && isLarge ? html`<p class="quiet">In a maze this large, a walk may not be the shortest.</p>` : nothing}
      ${discovery.layer}`;
  }

  function render(): Screen {
    const [now, count] = [act(), puzzle.value.answer?.count];
    const side = html`<div class="summary">
        <div class="board-spot">${liveBoard(lit, now.scene.board ?? EMPTY_BOARD)}${now.latest ? smallBoard(now.latest) : nothing}</div>
        <div>${answer(workspace)}${now.sentence}</div>
      </div>
      ${count === undefined ? nothing : boards(count, now)}`;
    return { scene: now.scene, below: now.below, side };
  }

  const playback: View['playback'] = () => puzzle.value.answer && tour.player.playback;
  return { render, playback, board: () => tour.board.value, staysOpen: () => true };
}
