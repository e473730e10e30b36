/** The element's inside: the toolbar, the maze with its view beside it, and the text. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Stage } from '../stage/stage.js';
import type { Session } from '../state/session.js';
import type { View } from '../views/view.js';
import { VIEWS } from '../views/views.js';
import { NO_COUNT } from '../widgets/answer.js';
import { choices } from '../widgets/controls.js';
import { MazeMenu } from '../widgets/maze-menu.js';
import { TextPanel } from '../widgets/text-panel.js';
import type { ViewName } from './public-types.js';

export interface FrameContents {
  readonly offered: readonly ViewName[];
  readonly name: ViewName;
  readonly view: View | undefined;
  readonly loading: boolean;
  readonly show: (name: ViewName) => void;
}

export class Frame {
  readonly #session: Session;
  readonly #root: () => ShadowRoot;
  readonly #stage: Stage;
  readonly #text: TextPanel;
  readonly #menu: MazeMenu;
  #focused: Element | null = null;

  constructor(session: Session, root: () => ShadowRoot) {
    this.#session = session;
    this.#root = root;
    this.#stage = new Stage(session);
    this.#text = new TextPanel(session, root);
    this.#menu = new MazeMenu(session);
  }

  render({ offered, name, view, loading, show }: FrameContents): TemplateResult {
    const session = this.#session;
    const tabs = offered.map((value) => ({ value, label: VIEWS[value].label }));
    const canRun = session.workspace.error?.code !== 'no-webassembly';
    this.#focused = this.#root().activeElement;
    return html`<div
      class="frame"
      part="frame"
      @keydown=${(event: KeyboardEvent) => this.#onKey(event, view)}
      @dragover=${(event: DragEvent) => this.#onDrag(event)}
      @drop=${(event: DragEvent) => this.#onDrag(event)}
    >
      <div class="toolbar" part="toolbar">
        <slot name="title"></slot>
        ${tabs.length > 1 && canRun ? choices('Views', tabs, name, show, 'tabs') : nothing}
        <div class="row actions">${session.host.readonly || !canRun ? nothing : this.#menu.render()}<slot name="actions"></slot></div>
      </div>
      <div class="caption">${(name !== 'debug' && this.#menu.point) || html`<slot name="caption"></slot>`}</div>
      ${loading ? html`<p class="empty">Loading the maze…</p>` : this.#body(name, view)}
      ${this.#text.render()}
      <div class="unseen" role="status">${session.announcement}</div>
    </div>`;
  }

  afterRender(): void {
    const root = this.#root();
    this.#stage.afterRender(root);
    // A control that this render removed would drop the keyboard's focus out of the element.
    if (this.#focused?.isConnected === false)
      root.querySelector<HTMLElement>('.side')?.focus({ preventScroll: true });
  }

  #body(name: ViewName, view: View | undefined): unknown {
    const { workspace, outOfDate } = this.#session;
    if (!view || !workspace.puzzle) return nothing;
    const { scene, below, side } = view.render(workspace.puzzle);
    const stale = outOfDate && scene.maze === workspace.puzzle.maze;
    const veil = stale && !view.staysOpen ? html`<div class="veil">${NO_COUNT}</div>` : nothing;
    return html`<div class="body ${stale ? 'stale' : ''}">
      <div class="main">${this.#stage.render(scene, stale)}${keyed(name, below)}</div>
      <div class="side" part="side" tabindex="-1">${veil}${keyed(name, side)}</div>
    </div>`;
  }

  #onKey(event: KeyboardEvent, view: View | undefined): void {
    const target = event.target as Element;
    if (
      event.defaultPrevented ||
      target.matches('input, textarea, select') ||
      target.closest('[slot]')
    )
      return;
    if (view?.onKey?.(event, target.matches('.viewport'))) event.preventDefault();
  }

  #onDrag(event: DragEvent): void {
    if (this.#session.host.readonly || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') this.#text.open(event.dataTransfer.files[0]);
  }
}
