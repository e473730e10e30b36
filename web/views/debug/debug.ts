/**
 * The Debug view. It shows the student's own workbench, unless one of these has taken its place:
 * a rule's maze on the projector, one program of a class, or the class's table, in that order.
 */
import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit';
import type { Report } from '../../../src/check/diagnose/report.js';
import type { RuleId } from '../../../src/check/ladder/rules.js';
import { languageOfFile } from '../../../src/check/languages/languages.js';
import { compilersFolder } from '../../runners/compilers.js';
import { type Field, State } from '../../state/state.js';
import { button } from '../../widgets/controls.js';
import type { Screen, Tools, View } from '../view.js';
import { isClass, Marking, programOf } from './class/marking.js';
import type { Row } from './class/open-class.js';
import { classScreen } from './class/screen.js';
import { Projector } from './projector.js';
import {
  borrowedWorkbench,
  type Exits,
  ownWorkbench,
  type Workbench,
  type WorkbenchTools,
} from './workbench.js';

type DebugTools = WorkbenchTools & Pick<Tools, 'page'>;

export function isProgramFile(name: string): boolean {
  return languageOfFile(name) !== undefined || /\.zip$/i.test(name);
}

export class DebugView implements View {
  readonly #tools: DebugTools;
  readonly #own: Workbench;
  /** A class's programs open here, so that the coach's own program stays as it is. */
  readonly #borrowed: Workbench;
  readonly #projector: Projector;
  readonly #marking: Marking;
  /** The browser's Back button sets this too, and it may name a row of a class that is closed. */
  readonly #visitedId: Field<number | undefined>;
  readonly #visited: ReadonlySignal<Row | undefined>;
  #lastOpened: number | undefined;

  constructor(tools: DebugTools) {
    this.#tools = tools;
    this.#marking = new Marking(
      () => compilersFolder(tools.settings.value.compilers),
      tools.announce,
    );
    this.#visitedId = tools.state.field<number | undefined>('visited', {
      first: undefined,
      stepForBack: true,
    });
    this.#visited = computed(() =>
      this.#marking.state?.rows.find(({ id }) => id === this.#visitedId.value),
    );
    const exits: Exits = {
      openFiles: (files) => this.#openFiles(files),
      openRule: (rule) => this.#openRule(rule),
    };
    const neverSaved = {
      ...tools,
      state: new State({ mazeKey: '', puzzle: tools.puzzle }),
      onShow: computed(() => this.#visited.value !== undefined),
    };
    this.#own = ownWorkbench(tools, exits);
    this.#borrowed = borrowedWorkbench(neverSaved, {
      ...exits,
      checked: (report, isUnchanged) => isUnchanged && this.#updateRow(report),
    });
    this.#projector = new Projector(tools);

    // A new report for the same row must not load its program again.
    const idOnShow = computed(() => this.#visited.value?.id);
    effect(() => {
      if (idOnShow.value === undefined) return undefined;
      untracked(() => this.#beginVisit());
      return () => this.#endVisit();
    });
  }

  render(): Screen {
    if (this.#projector.isOpen) {
      const label = this.#bench ? 'Back to the program' : 'Back to the class';
      return { side: this.#projector.render(button(label, () => this.#openRule(undefined))) };
    }
    const [visited, { state }] = [this.#visited.value, this.#marking];
    if (visited) return { side: html`${this.#visitBar(visited)}${this.#borrowed.render()}` };
    if (!state) return { side: this.#own.render() };
    return {
      side: classScreen(this.#marking, state, {
        openRow: (id) => this.#visit(id),
        openRule: (rule) => this.#openRule(rule),
        lastOpened: this.#lastOpened,
        page: this.#tools.page.value,
      }),
    };
  }

  onKey(event: KeyboardEvent): boolean {
    const bench = this.#projector.isOpen ? undefined : this.#bench;
    if (!bench || event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return false;
    if (event.shiftKey) bench.run();
    else bench.check();
    return true;
  }

  receive(data: DataTransfer, field: Element | undefined): boolean {
    const [files, text] = [[...data.files], data.getData('text/plain')];
    if (files.length > 0) this.#openFiles(files);
    else if (field?.closest('.editor')) return this.#bench?.intake.divertFromEditor(text) === true;
    else if (field) return false;
    else if (text.trim() !== '' && this.#bench) {
      this.#projector.show(undefined);
      this.#bench.intake.receive(text);
    }
    return true;
  }

  /** There is none while the class's table is on show. */
  get #bench(): Workbench | undefined {
    if (this.#visited.value) return this.#borrowed;
    return this.#marking.state ? undefined : this.#own;
  }

  #visitBar({ student, ownPath }: Row): TemplateResult {
    return html`<div class="visit row">
      ${button('Back to the class', () => this.#visit(undefined))}
      <p><b>${student}</b> <span class="quiet">${ownPath}. Changes made here are not kept.</span></p>
    </div>`;
  }

  #visit(rowId: number | undefined): void {
    this.#visitedId.value = rowId;
  }

  #beginVisit(): void {
    const row = this.#visited.value;
    if (row?.kind !== 'program') return;
    this.#lastOpened = row.id;
    this.#borrowed.visit(programOf(row.code), row.report);
    this.#refocus();
  }

  #endVisit(): void {
    this.#borrowed.attempts.stop();
    this.#refocus();
  }

  #updateRow(report: Report): void {
    const row = this.#visited.value;
    if (row) this.#marking.setReport(row.id, report);
  }

  #openRule(rule: RuleId | undefined): void {
    this.#projector.show(rule);
    this.#refocus();
  }

  /** The button that was pressed has gone with its screen, so the focus needs somewhere to go. */
  #refocus(): void {
    this.#tools.afterRender((root) => {
      const row = root.querySelector<HTMLElement>('.last-opened button');
      (row ?? root.querySelector<HTMLElement>('.whole button'))?.focus();
    });
  }

  #openFiles(files: readonly File[]): void {
    const [file] = files;
    if (!file) return;
    this.#projector.show(undefined);
    const bench = this.#bench;
    if (bench && !isClass(files)) {
      bench.intake.open(file);
      return;
    }
    this.#visit(undefined);
    this.#marking.add(files);
  }
}
