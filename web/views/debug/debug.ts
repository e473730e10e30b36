/** Debug: the workbench, and what takes its place for a while: a rule's maze, a class, or one of its programs. */
import { computed, signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit';
import type { RuleId } from '../../../src/check/ladder/rules.js';
import { languageOfFile } from '../../../src/check/languages/languages.js';
import { compilersFolder } from '../../runners/compilers.js';
import { State } from '../../state/state.js';
import { button } from '../../widgets/controls.js';
import type { Screen, Tools, View } from '../view.js';
import { isClass, Marking } from './class/marking.js';
import { classTable, type OpenedProgram } from './class/table.js';
import { Projector } from './projector.js';
import {
  borrowedWorkbench,
  type Exits,
  ownWorkbench,
  type Workbench,
  type WorkbenchTools,
} from './workbench.js';

type DebugTools = WorkbenchTools & Pick<Tools, 'identity'>;

export function isProgramFile(name: string): boolean {
  return languageOfFile(name) !== undefined || /\.zip$/i.test(name);
}

export class DebugView implements View {
  readonly #tools: DebugTools;
  readonly #own: Workbench;
  /** For a class's programs, so that the coach's own stays as it is. */
  readonly #borrowed: Workbench;
  readonly #visited = signal<Pick<OpenedProgram, 'student' | 'file'> | undefined>(undefined);
  readonly #projector: Projector;
  readonly #marking: Marking;

  constructor(tools: DebugTools) {
    const exits: Exits = {
      openFiles: (files) => this.#openFiles(files),
      openRule: (rule) => this.#openRule(rule),
    };
    const unsaved = {
      ...tools,
      state: new State({ mazeKey: '', puzzle: tools.puzzle }),
      onShow: computed(() => this.#visited.value !== undefined),
    };
    this.#tools = tools;
    this.#own = ownWorkbench(tools, exits);
    this.#borrowed = borrowedWorkbench(unsaved, exits);
    this.#projector = new Projector(tools);
    this.#marking = new Marking(
      () => compilersFolder(tools.settings.value.compilers),
      tools.announce,
    );
  }

  render(): Screen {
    if (this.#projector.isOpen) {
      const label = this.#bench ? 'Back to the program' : 'Back to the class';
      return { side: this.#projector.render(button(label, () => this.#openRule(undefined))) };
    }
    if (this.#visited.value) return { side: html`${this.#visitBar()}${this.#borrowed.render()}` };
    if (!this.#marking.isOpen) return { side: this.#own.render() };
    const openProgram = (opened: OpenedProgram): void => this.#visit(opened);
    return {
      side: classTable(this.#marking, { openProgram, openRule: (rule) => this.#openRule(rule) }),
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

  /** None while the class's table is on show. */
  get #bench(): Workbench | undefined {
    if (this.#visited.value) return this.#borrowed;
    return this.#marking.isOpen ? undefined : this.#own;
  }

  #visitBar(): TemplateResult {
    const { student, file } = this.#visited.value ?? {};
    const back = (): void => {
      this.#borrowed.attempts.stop();
      this.#visited.value = undefined;
      this.#refocus();
    };
    return html`<div class="visit row">
      ${button('Back to the class', back)}
      <p><b>${student}</b> <span class="quiet">${file}. Changes made here are not kept.</span></p>
    </div>`;
  }

  #visit({ student, file, source, language, report }: OpenedProgram): void {
    this.#visited.value = { student, file };
    this.#borrowed.visit({ source, language }, report);
    this.#refocus();
  }

  #openRule(rule: RuleId | undefined): void {
    this.#projector.show(rule);
    this.#refocus();
  }

  /** The button that was pressed has gone with its screen. In a class, the coach keeps their place. */
  #refocus(): void {
    this.#tools.afterRender((root) => {
      const row = root.querySelector<HTMLElement>('.last-opened button');
      (row ?? root.querySelector<HTMLElement>('.whole button'))?.focus();
    });
  }

  async #openFiles(files: readonly File[]): Promise<void> {
    const [file] = files;
    if (!file) return;
    this.#projector.show(undefined);
    const bench = this.#bench;
    if (!bench || isClass(files)) {
      this.#visited.value = undefined;
      this.#marking.open(files);
      return;
    }
    await bench.intake.open(file);
  }
}
