/** The element's inside: the toolbar, the maze with its view beside it, and the text. */
import { html, type LitElement, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Scene } from '../stage/scene.js';
import { Stage } from '../stage/stage.js';
import type { Session } from '../state/session.js';
import type { Screen } from '../views/view.js';
import { VIEWS } from '../views/views.js';
import { NO_COUNT } from '../widgets/answer.js';
import { choices } from '../widgets/controls.js';
import { MazeMenu } from '../widgets/maze-menu.js';
import { TextPanel } from '../widgets/text-panel.js';
import { highlightedCells } from './highlight.js';
import type { Presenter } from './presenter.js';

type Host = LitElement & { readonly highlight: string | null };

export class Frame implements ReactiveController {
  readonly #host: Host;
  readonly #presenter: Presenter;
  readonly #session: Session;
  readonly #stage: Stage;
  readonly #text: TextPanel;
  readonly #menu: MazeMenu;
  #focused: Element | null = null;

  constructor(host: Host, presenter: Presenter) {
    this.#host = host;
    this.#presenter = presenter;
    this.#session = presenter.session;
    this.#stage = new Stage(this.#session);
    this.#text = new TextPanel(this.#session, () => this.#root);
    this.#menu = new MazeMenu(this.#session);
  }

  get #root(): ShadowRoot {
    return this.#host.renderRoot as ShadowRoot;
  }

  render(loading: boolean): TemplateResult {
    const session = this.#session;
    const { offered, name, shown } = this.#presenter;
    const tabs = offered.map((value) => ({ value, label: VIEWS[value].label }));
    const canRun = session.workspace.error?.code !== 'no-webassembly';
    const standalone = shown && 'renderWhole' in shown ? shown : undefined;
    const bare = session.host.compact || name === 'picture' || standalone;
    return html`<div
      class="frame ${session.host.compact ? 'compact' : ''}"
      part="frame"
      data-view=${name}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      @dragover=${(event: DragEvent) => this.#onDrag(event)}
      @drop=${(event: DragEvent) => this.#onDrag(event)}
    >
      <div class="toolbar" part="toolbar">
        <slot name="title"></slot>
        ${tabs.length > 1 && canRun ? choices('Views', tabs, name, (tab) => session.show(tab), 'tabs') : nothing}
        <div class="row actions">${session.host.readonly || bare || !canRun ? nothing : this.#menu.render()}<slot name="actions"></slot></div>
      </div>
      <div class="caption">${(!bare && this.#menu.point) || html`<slot name="caption"></slot>`}</div>
      ${standalone ? html`<div class="whole">${standalone.renderWhole()}</div>` : this.#body(loading)}
      <div class="unseen" role="status">${session.announcement}</div>
    </div>`;
  }

  hostUpdate(): void {
    this.#focused = this.#root.activeElement;
  }

  hostUpdated(): void {
    const root = this.#root;
    if (this.#presenter.view) this.#stage.afterRender(root);
    this.#presenter.shown?.afterRender?.(root);
    // A control that this render removed would drop the keyboard's focus out of the element.
    if (this.#focused?.isConnected === false)
      root.querySelector<HTMLElement>('.side')?.focus({ preventScroll: true });
    this.#presenter.run();
  }

  #body(loading: boolean): TemplateResult {
    const { workspace, outOfDate, verdict } = this.#session;
    const { name, view } = this.#presenter;
    const screen = workspace.puzzle && !loading ? view?.render(workspace.puzzle) : undefined;
    const side = html`<div class="side" part="side" tabindex="-1">
      ${outOfDate && !view?.staysOpen ? html`<div class="veil">${NO_COUNT}</div>` : nothing}
      ${verdict ? html`<p class="verdict">${verdict}</p>` : nothing}
      ${keyed(name, screen?.side)}
    </div>`;
    return html`<div class="body ${outOfDate ? 'stale' : ''}">
      ${loading ? html`<p class="empty">Loading the maze…</p>` : screen && this.#main(screen)}
      <div class="panel">${screen ? side : nothing}${this.#text.render()}</div>
    </div>`;
  }

  #main({ scene, below }: Screen): TemplateResult {
    const stage = this.#stage.render(this.#highlighted(scene), this.#session.outOfDate);
    return html`<div class="main">${stage}${keyed(this.#presenter.name, below)}</div>`;
  }

  #highlighted(scene: Scene): Scene {
    if (!this.#host.highlight) return scene;
    const highlight = highlightedCells(scene.maze, this.#host.highlight);
    return { ...scene, marks: { ...scene.marks, ...{ highlight } } };
  }

  #onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (
      event.defaultPrevented ||
      target.matches('input, textarea, select') ||
      target.closest('[slot]')
    )
      return;
    if (this.#presenter.shown?.onKey?.(event, target.matches('.viewport'))) event.preventDefault();
  }

  #onDrag(event: DragEvent): void {
    if (this.#session.host.readonly || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') this.#text.open(event.dataTransfer.files[0]);
  }
}
