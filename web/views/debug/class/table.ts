/** A class's marks: a row for each program, and the rules that most students broke. */
import { html, nothing, type TemplateResult } from 'lit';
import { joinPath } from '../../../../src/check/class/entry.js';
import { type Mark, tally } from '../../../../src/check/class/marks.js';
import { platformTag } from '../../../../src/check/class/names.js';
import type { Submission } from '../../../../src/check/class/submissions.js';
import type { Report } from '../../../../src/check/diagnose/report.js';
import { RULE_IDS, RULES, type RuleId } from '../../../../src/check/ladder/rules.js';
import type { LanguageId } from '../../../../src/check/languages/language.js';
import { counted } from '../../../../src/messages/words.js';
import { button } from '../../../widgets/controls.js';
import { type ClassState, isMark, type Marking } from './marking.js';

const VERDICTS: Readonly<Record<Report['verdict'], string>> = {
  pass: 'Passes',
  'wrong-answer': 'Wrong answer',
  crash: 'Crash',
  timeout: 'Time-out',
  'bad-output': 'Bad output',
  'compile-error': 'Compile error',
  'not-checked': 'Not checked',
};

export interface OpenedProgram {
  readonly student: string;
  readonly file: string;
  readonly language: LanguageId;
  readonly source: string;
  /** Undefined if it was not checked here. */
  readonly report: Report | undefined;
}

export interface Openers {
  openProgram(program: OpenedProgram): void;
  openRule(rule: RuleId): void;
}

function finding({ verdict, rule, title, headline, speed }: Report): string {
  if (rule) return `Broken rule: ${RULES[rule].title}`;
  if (verdict === 'pass') return speed ? `About ${speed.seconds.toFixed(2)} s on a heavy maze` : '';
  return verdict === 'not-checked' || verdict === 'compile-error' ? headline : title;
}

/** Without what a platform added, which says no more than the student's name does. */
function fileCell({ file }: Submission): TemplateResult {
  const parts = file.split('/').map((part) => platformTag(part)?.own ?? part);
  return html`<td class="path" translate="no" title=${file}><bdi>${joinPath(...parts)}</bdi></td>`;
}

function markedRow(mark: Mark, marking: Marking, { openProgram }: Openers): TemplateResult {
  const { student, file, code, report } = mark;
  const { verdict, rule, held } = report;
  const checked = verdict !== 'not-checked';
  const open = (): void => {
    if (!code) return;
    marking.noteOpened(mark);
    const [language, source] = [code.language, code.text.replace(/\r\n?/g, '\n')];
    openProgram({ student, file, language, source, report: checked ? report : undefined });
  };
  const climb = html`<i .style=${`--held:${held.length / RULE_IDS.length}`}></i>
    ${held.length} of ${RULE_IDS.length}`;
  // The button is for the keyboard. Its click reaches the row, as any other does.
  return html`<tr
    class="${code ? 'opens' : ''} ${mark === marking.state?.opened ? 'last-opened' : ''}"
    data-testid="class-row"
    data-student=${student}
    data-verdict=${verdict}
    data-rule=${rule ?? ''}
    @click=${open}
  >
    <th scope="row" translate="no">${code ? html`<button type="button">${student}</button>` : student}</th>
    ${fileCell(mark)}
    <td class="mark">${VERDICTS[verdict]}</td>
    <td class="climbed">${checked ? climb : nothing}</td>
    <td class="to-mend">${finding(report)}</td>
  </tr>`;
}

function waitingRow(row: Submission, activity: string): TemplateResult {
  return html`<tr class="waiting">
    <th scope="row" translate="no">${row.student}</th>
    ${fileCell(row)}
    <td class="to-mend" colspan="3">${activity}</td>
  </tr>`;
}

function activityOf({ current }: ClassState): string {
  const { activity = 'Starting', download } = current?.status ?? {};
  const share = download ? ` ${Math.round((100 * download.done) / download.total)}%` : '';
  return `${activity}…${share}`;
}

function rowsTable(marking: Marking, state: ClassState, openers: Openers): TemplateResult {
  const rows = state.rows.map((row, index) =>
    isMark(row)
      ? markedRow(row, marking, openers)
      : waitingRow(row, index === state.current?.index ? activityOf(state) : 'Waiting'),
  );
  return html`<table aria-label="Marks">
    <thead><tr><th>Student</th><th>File</th><th>Verdict</th><th>Rules held</th><th>Finding</th></tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

function commonest(marks: readonly Mark[], { openRule }: Openers): TemplateResult {
  const one = ({ rule, students }: { rule: RuleId; students: number }): TemplateResult =>
    html`<li><button type="button" @click=${() => openRule(rule)}>
      <b>${counted(students, 'student')}</b> <span>${RULES[rule].title}</span> <u>Show its maze</u>
    </button></li>`;
  const { broken } = tally(marks);
  return html`<aside aria-label="The commonest broken rules">
    <h3>The commonest broken rules</h3>
    ${broken.length > 0 ? html`<ol>${broken.map(one)}</ol>` : html`<p class="quiet">None so far.</p>`}
    <p class="quiet">Choose a student to see their program and report. Nothing leaves this browser.</p>
  </aside>`;
}

function heading({ phase, rows, refusal }: ClassState, marks: readonly Mark[]): string {
  const progress = `${marks.length} of ${counted(rows.length, 'file')}`;
  if (refusal && rows.length === 0) return 'This cannot be marked';
  if (phase === 'reading') return 'Finding the students…';
  if (phase === 'done') return tally(marks).says;
  return phase === 'marking' ? `Marking… ${progress}` : `Stopped after ${progress}`;
}

function actions(marking: Marking, { phase, rows }: ClassState): TemplateResult {
  const busy = phase === 'reading' || phase === 'marking';
  const disabled = !rows.some(isMark);
  const pause = busy
    ? button('Stop', () => marking.stop())
    : button('Go on', () => marking.goOn(), { primary: true });
  return html`<div class="row">
    ${phase === 'done' ? nothing : pause}
    ${button('Save CSV', () => marking.saveCsv(), { disabled, primary: phase === 'done' && !disabled })}
    ${button('Save feedback', () => marking.saveFeedback(), { disabled })}
    ${button('Close the class', () => marking.close())}
  </div>`;
}

function question(marking: Marking, letGo: () => void): TemplateResult {
  return html`<div class="warning row" role="alert">
    <b>These marks are not saved.</b>
    ${button('Keep them', () => marking.keepMarks(), { primary: true })}
    ${button('Discard them', letGo)}
  </div>`;
}

export function classTable(marking: Marking, openers: Openers): TemplateResult | undefined {
  const { state } = marking;
  if (!state) return undefined;
  const { name, phase, rows, refusal, pending } = state;
  const marks = rows.filter(isMark);
  const bar = html`<progress aria-label="Marking" max=${rows.length} value=${phase === 'reading' ? nothing : marks.length}></progress>`;
  return html`<div class="class">
    <header>
      <div><p class="quiet" translate="no">${name}</p><h2>${heading(state, marks)}</h2></div>
      ${actions(marking, state)}
      ${phase === 'done' ? nothing : bar}
      ${pending ? question(marking, pending) : nothing}
      ${refusal ? html`<p class="error" role="alert">${refusal}</p>` : nothing}
    </header>
    ${rows.length > 0 ? html`<div class="marks">${rowsTable(marking, state, openers)}</div>${commonest(marks, openers)}` : nothing}
  </div>`;
}
