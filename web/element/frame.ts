/** The element's inside: the toolbar, the maze with its view beside it, and the text. */
import { html, type LitElement, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { EMPTY_BOARD } from '../../src/model/board.js';
import { cellAt } from '../../src/model/maze.js';
import type { Scene } from '../stage/scene.js';
import { Stage } from '../stage/stage.js';
import type { Session } from '../state/session.js';
import type { Screen, View } from '../views/view.js';
import { VIEWS } from '../views/views.js';
import { NO_COUNT } from '../widgets/answer.js';
import { button, choices } from '../widgets/controls.js';
import { MazeMenu } from '../widgets/maze-menu.js';
import { TextPanel } from '../widgets/text-panel.js';
import { highlightedCells } from './highlight.js';
import type { Inside } from './inside.js';
import { thawTranslatedText } from './translated.js';

type Host = LitElement & { readonly highlight: string | null };

export class Frame implements ReactiveController {
  readonly #host: Host;
  readonly #inside: Inside;
  readonly #session: Session;
  readonly #stage: Stage;
  readonly #text: TextPanel;
  readonly #menu: MazeMenu;
  #focused: Element | null = null;
  #screen: Screen | undefined;
  #drawn: { view: View; step: number } | undefined;

  constructor(host: Host, inside: Inside) {
    this.#host = host;
    this.#inside = inside;
    this.#session = inside.presenter.session;
    this.#stage = new Stage(this.#session);
    this.#text = new TextPanel(this.#session, () => this.#root);
    this.#menu = new MazeMenu(this.#session);
  }

  get #root(): ShadowRoot {
    return this.#host.renderRoot as ShadowRoot;
  }

  render(): TemplateResult {
    const { host, announcement, workspace } = this.#session;
    const { presenter, source, keyboard, intake } = this.#inside;
    const { name, shown, view } = presenter;
    this.#screen = workspace.puzzle && !source.loading ? view?.render(workspace.puzzle) : undefined;
    return html`<div
      class="frame ${host.compact ? 'compact' : ''}"
      part="frame"
      data-view=${name}
      @keydown=${keyboard}
      @keypress=${keyboard}
      @keyup=${keyboard}
      @dragover=${intake}
      @drop=${intake}
    >
      ${this.#toolbar()}
      <div class="caption"><slot name="caption"></slot></div>
      ${shown && 'renderWhole' in shown ? html`<div class="whole" tabindex="-1">${shown.renderWhole()}</div>` : this.#body()}
      <div class="unseen" role="status">${announcement}</div>
    </div>`;
  }

  hostUpdate(): void {
    this.#focused = this.#root.activeElement;
  }

  hostUpdated(): void {
    const root = this.#root;
    const { presenter } = this.#inside;
    thawTranslatedText(root);
    this.#text.afterRender();
    if (this.#screen) this.#stage.afterRender(root);
    presenter.shown?.afterRender?.(root);
    // A control that this render removed would drop the keyboard's focus out of the element.
    if (this.#focused?.isConnected === false && !root.activeElement)
      root.querySelector<HTMLElement>('.side, .whole')?.focus({ preventScroll: true });
    if (this.#session.takeArrival()) this.#showOutcome();
    this.#reportStep();
    presenter.run();
  }

  #toolbar(): TemplateResult {
    const session = this.#session;
    const { offered, name, showsText, editable } = this.#inside.presenter;
    const tabs = offered.map((value) => ({ value, label: VIEWS[value].label }));
    const canRun = session.workspace.error?.code !== 'no-webassembly';
    const menus = html`${button('Paste', () => this.#text.paste())}${this.#menu.render()}`;
    return html`<div class="toolbar" part="toolbar">
      <slot name="title"></slot>
      ${tabs.length > 1 && canRun ? choices('Views', tabs, name, (tab) => session.show(tab), 'tabs') : nothing}
      <div class="row actions">${editable && showsText && canRun ? menus : nothing}<slot name="actions"></slot></div>
    </div>`;
  }

  #body(): TemplateResult {
    const { outOfDate, verdict } = this.#session;
    const { name, view, showsText } = this.#inside.presenter;
    const screen = this.#screen;
    const point = showsText && name !== 'learn' ? this.#menu.point : undefined;
    const side = html`<div class="side" part="side" tabindex="-1">
      ${outOfDate && !view?.staysOpen ? html`<div class="veil">${NO_COUNT}</div>` : nothing}
      ${point ? html`<p class="quiet">${point}</p>` : nothing}
      ${verdict ? html`<p class="verdict">${verdict}</p>` : nothing}
      ${keyed(name, screen?.side)}
    </div>`;
    return html`<div class="body ${outOfDate ? 'stale' : ''}">
      ${this.#inside.source.loading ? html`<p class="empty">Loading the maze…</p>` : screen && this.#main(screen)}
      <div class="panel">${screen ? side : nothing}${showsText ? this.#text.render() : this.#text.renderError(false)}</div>
    </div>`;
  }

  #main({ scene, below }: Screen): TemplateResult {
    const stage = this.#stage.render(this.#highlighted(scene), this.#session.outOfDate);
    return html`<div class="main">${stage}${keyed(this.#inside.presenter.name, below)}</div>`;
  }

  #highlighted(scene: Scene): Scene {
    if (!this.#host.highlight) return scene;
    const highlight = highlightedCells(scene.maze, this.#host.highlight);
    return { ...scene, marks: { ...scene.marks, highlight } };
  }

  /** After a paste or a file: the error, or else the count, unless the text box is saying it. */
  #showOutcome(): void {
    const root = this.#root;
    const count = root.activeElement?.id === 'text' ? null : root.querySelector('[part=count]');
    const outcome = root.querySelector('[part=error]') ?? count;
    requestAnimationFrame(() => outcome?.scrollIntoView({ block: 'nearest' }));
  }

  #reportStep(): void {
    const { view, name } = this.#inside.presenter;
    const scene = this.#screen?.scene;
    const step = view?.playback?.step ?? scene?.trail?.step;
    const before = this.#drawn;
    this.#drawn = view && step !== undefined ? { view, step } : undefined;
    if (!scene || step === undefined || before?.view !== view || before?.step === step) return;
    const cell = scene.bessie === undefined ? null : cellAt(scene.maze, scene.bessie);
    const detail = { view: name, step, board: scene.board ?? EMPTY_BOARD, cell };
    this.#session.events.push({ name: 'maze-step', detail });
  }
}
