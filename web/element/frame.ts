/** The element's inside: the toolbar, the maze with its view beside it, and the text. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { EMPTY_BOARD } from '../../src/model/board.js';
import { cellAt } from '../../src/model/maze.js';
import { highlightedCells } from '../stage/highlight.js';
import { atStart, type Scene } from '../stage/scene.js';
import { stage } from '../stage/stage.js';
import { WORKED_EXAMPLE } from '../state/examples.js';
import type { ViewName } from '../state/public-types.js';
import type { Field } from '../state/state.js';
import type { Screen } from '../views/view.js';
import { VIEWS } from '../views/views.js';
import { NO_COUNT } from '../widgets/answer.js';
import { button, choices } from '../widgets/controls.js';
import { examplePoint, mazeMenu } from '../widgets/maze-menu.js';
import { TextPanel } from '../widgets/text-panel.js';
import { LARGE_FROM_SIZE, zoomButtons } from '../widgets/zoom.js';
import type { Inside } from './inside.js';
import { keyListener } from './keyboard.js';
import type { Presenter } from './presenter.js';
import { thawTranslatedText } from './translated.js';

export class Frame {
  readonly #inside: Inside;
  readonly #presenter: Presenter;
  readonly #onKey: (event: KeyboardEvent) => void;
  readonly #text: TextPanel;
  readonly #example: Field<string>;
  readonly #zoom: Field<number>;
  #stepped: { view: ViewName; step: number | undefined } | undefined;

  constructor(inside: Inside) {
    const { tools } = inside.presenter;
    this.#inside = inside;
    this.#presenter = inside.presenter;
    this.#onKey = keyListener(inside.presenter);
    this.#text = new TextPanel(tools);
    this.#example = tools.state.field('example', { first: '', ofMaze: true });
    this.#zoom = tools.state.field('zoom', { first: 1, ofSize: true });
  }

  /** What the view in front wants drawn, or what stands in for it. */
  get screen(): Screen | undefined {
    const { view, activity, exceededSize, editable, workspace } = this.#presenter;
    if (activity.layout !== 'whole' && this.#inside.source.loading) return undefined;
    if (!exceededSize) return view?.render();
    const { maze } = workspace.puzzle.value;
    const useExample = (): void => workspace.replace(WORKED_EXAMPLE, true);
    return {
      scene: atStart(maze),
      side: html`${this.#presenter.navigation}
        <p class="headline">This maze is too large for “${activity.label}”</p>
        <p>It takes mazes up to ${exceededSize}×${exceededSize}, and this one is ${maze.size}×${maze.size}. Try a smaller one.</p>
        ${editable ? html`<div class="row">${button('Use the worked example', useExample, { primary: true })}</div>` : nothing}`,
    };
  }

  render(screen: Screen | undefined): TemplateResult {
    const { presenter, intake } = this.#inside;
    const { layout = 'panel' } = presenter.activity;
    return html`<div
      class="frame ${presenter.settings.value.compact ? 'compact' : ''}"
      part="frame"
      data-layout=${layout}
      @keydown=${this.#onKey}
      @keypress=${this.#onKey}
      @keyup=${this.#onKey}
      @dragover=${intake}
      @drop=${intake}
    >
      ${this.#toolbar()}
      <div class="caption"><slot name="caption"></slot></div>
      ${layout === 'whole' ? html`<div class="whole" data-view=${presenter.name.value} tabindex="-1">${screen?.side}</div>` : this.#body(screen)}
      <div class="unseen" role="status">${presenter.announcement.value}</div>
    </div>`;
  }

  /** `focused` had the focus before this render. */
  afterRender(root: ShadowRoot, scene: Scene | undefined, focused: Element | null): void {
    thawTranslatedText(root);
    this.#text.afterRender(root);
    // For fit.css, since the oldest Firefox that we support has no `:has()`.
    const hasBoard = root.querySelector('.summary .large-board') !== null;
    root.querySelector('.body')?.toggleAttribute('data-has-board', hasBoard);
    // A control that this render removed would drop the keyboard's focus out of the element.
    if (focused?.isConnected === false && !root.activeElement)
      root.querySelector<HTMLElement>('.side, .whole')?.focus({ preventScroll: true });
    // A guess has just been made, perhaps far below where its outcome is.
    if (focused?.isConnected === false && focused.closest('.guess'))
      root.querySelector('.guess-outcome')?.scrollIntoView?.({ block: 'nearest' });
    this.#reportStep(scene);
  }

  #toolbar(): TemplateResult {
    const { offered, name, showsText, editable, workspace, tools } = this.#presenter;
    const tabs = offered.value.map((value) => ({ value, label: VIEWS[value].label }));
    const canRun = workspace.error.value?.code !== 'no-webassembly';
    const menus = html`${button('Paste', () => this.#text.paste())}${mazeMenu(tools, this.#example)}`;
    return html`<div class="toolbar" part="toolbar">
      <slot name="title"></slot>
      ${tabs.length > 1 && canRun ? choices('Views', tabs, name.value, (tab) => tools.open(tab), 'tabs') : nothing}
      <div class="row actions">${editable && showsText && canRun ? menus : nothing}<slot name="actions"></slot></div>
    </div>`;
  }

  #body(screen: Screen | undefined): TemplateResult {
    const { showsText, workspace } = this.#presenter;
    const loading = html`<p class="empty">Loading the maze…</p>`;
    return html`<div class="body ${workspace.outOfDate ? 'stale' : ''} ${workspace.hidden ? 'guessing' : ''} ${screen?.below ? 'has-controls' : ''}">
      ${this.#inside.source.loading ? loading : screen?.scene && this.#main(screen.scene, screen.below)}
      <div class="panel">${screen && this.#side(screen)}${showsText ? this.#text.render() : this.#text.renderError(false)}</div>
    </div>`;
  }

  #main(scene: Scene, below: unknown): TemplateResult {
    const { name, settings, workspace, tools } = this.#presenter;
    const { maze, still } = scene;
    const highlight = highlightedCells(maze, settings.value.highlight ?? '');
    const marks = { ...scene.marks, highlight };
    const zoom = still ? 1 : this.#zoom.value;
    return html`<div class="main">
      ${stage({ ...scene, marks, zoom, outOfDate: workspace.outOfDate }, tools)}
      ${still ? nothing : zoomButtons(this.#zoom, maze.size)}
      ${below ? keyed(name.value, html`<div class="below" data-view=${name.value}>${below}</div>`) : nothing}
    </div>`;
  }

  #side({ side, scene }: Screen): TemplateResult {
    const { name, view, activity, showsText, workspace, tools } = this.#presenter;
    const { outOfDate, guessOutcome, versions } = workspace;
    const point = showsText && activity.layout !== 'lesson' && examplePoint(tools, this.#example);
    // The papers of a large maze can be too small to show their squares.
    const isLarge = view && scene && !scene.still && scene.maze.size >= LARGE_FROM_SIZE;
    return html`<div class="side" part="side" data-view=${name.value} tabindex="-1">
      ${outOfDate && !view?.staysOpen?.() ? html`<div class="veil">${NO_COUNT}</div>` : nothing}
      ${isLarge ? html`<p class="quiet pointing-hint">Point at a paper to see its square.</p>` : nothing}
      ${point ? html`<p class="quiet point">${point}</p>` : nothing}
      ${guessOutcome ? html`<p class="guess-outcome">${guessOutcome}</p>` : nothing}
      ${keyed(name.value, side)}
      ${versions.current.detour ? html`<div class="row">${button('Back to the earlier maze', () => workspace.endDetour())}</div>` : nothing}
    </div>`;
  }

  #reportStep(scene: Scene | undefined): void {
    const { view, name, tools } = this.#presenter;
    const step = scene && (view?.playback?.()?.step ?? scene.trail?.step);
    const before = this.#stepped;
    this.#stepped = { view: name.value, step };
    if (!scene || step === undefined || before?.view !== name.value) return;
    if (before.step === undefined || before.step === step) return;
    const cell = scene.bessie === undefined ? null : cellAt(scene.maze, scene.bessie);
    tools.emit('maze-step', { view: name.value, step, board: scene.board ?? EMPTY_BOARD, cell });
  }
}
