/** A class's table of marks, with a row for each program. */
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Mark } from '../../../../src/check/class/marks.js';
import type { Report } from '../../../../src/check/diagnose/report.js';
import { RULE_IDS, RULES } from '../../../../src/check/ladder/rules.js';
import { LANGUAGES } from '../../../../src/check/languages/languages.js';
import type { OpenClass, Phase, Row } from './open-class.js';

const VERDICTS: Readonly<Record<Report['verdict'], string>> = {
  pass: 'Passes',
  'wrong-answer': 'Wrong answer',
  crash: 'Crash',
  timeout: 'Time-out',
  'bad-output': 'Bad output',
  'compile-error': 'Compile error',
  'not-checked': 'Not checked',
};

export interface RowLinks {
  openRow(id: number): void;
  /** The row that was opened last, so that the coach can find their place again. */
  readonly lastOpened: number | undefined;
}

function finding({ verdict, rule, title, headline, speed }: Report): string {
  if (rule) return `Broken rule: ${RULES[rule].title}`;
  if (verdict === 'pass') return speed ? `About ${speed.seconds.toFixed(2)} s on a heavy maze` : '';
  return ((verdict === 'not-checked' || verdict === 'compile-error') && headline) || title;
}

function fileCell({ file, ownPath }: Row): TemplateResult {
  return html`<td class="path" translate="no" title=${file}><bdi>${ownPath}</bdi></td>`;
}

function markedRow(mark: Row & Mark, hasOthers: boolean, links: RowLinks): TemplateResult {
  const { id, student, report, isCounted } = mark;
  const { verdict, rule, held } = report;
  const opens = mark.kind === 'program';
  const rulesHeld = html`<i .style=${`--held:${held.length / RULE_IDS.length}`}></i>
    ${held.length} of ${RULE_IDS.length}`;
  const counted = html`<small class="counted">${isCounted ? 'Counted as the mark' : 'Not counted'}</small>`;
  // The button is for the keyboard. Its click reaches the row, as any other click does.
  return html`<tr
    class="${opens ? 'opens' : ''} ${id === links.lastOpened ? 'last-opened' : ''}"
    data-testid="class-row"
    data-student=${student}
    data-verdict=${verdict}
    data-rule=${rule ?? ''}
    data-counted=${isCounted ? 'yes' : 'no'}
    @click=${() => opens && links.openRow(id)}
  >
    <th scope="row" translate="no">${opens ? html`<button type="button">${student}</button>` : student}</th>
    ${fileCell(mark)}
    <td class="mark">${VERDICTS[verdict]} ${hasOthers ? counted : nothing}</td>
    <td class="rules-held">${verdict === 'not-checked' ? nothing : rulesHeld}</td>
    <td class="finding">${finding(report)}</td>
  </tr>`;
}

function activityOf(row: Row, phase: Phase): string {
  if (phase.kind === 'marking' && phase.rowId === row.id) {
    const { activity = 'Starting', fraction } = phase.status ?? {};
    return `${activity}…${fraction === undefined ? '' : ` ${Math.round(100 * fraction)}%`}`;
  }
  const isBlocked = phase.kind === 'paused' && row.obstacle && row.kind === 'program';
  return isBlocked ? `Waiting for ${LANGUAGES[row.code.language].name}` : 'Waiting';
}

function waitingRow(row: Row, phase: Phase): TemplateResult {
  return html`<tr class="waiting">
    <th scope="row" translate="no">${row.student}</th>
    ${fileCell(row)}
    <td class="finding" colspan="3">${activityOf(row, phase)}</td>
  </tr>`;
}

export function marksTable(
  { rows, phase }: OpenClass,
  marks: readonly (Row & Mark)[],
  links: RowLinks,
): TemplateResult {
  const withSeveral = new Set(
    marks.flatMap(({ student, isCounted }) => (isCounted ? [] : student)),
  );
  const one = (mark: Row & Mark, index: number): TemplateResult =>
    rows[index]?.report
      ? markedRow(mark, withSeveral.has(mark.student), links)
      : waitingRow(mark, phase);
  return html`<table aria-label="Marks">
    <thead><tr><th>Student</th><th>File</th><th>Verdict</th><th>Rules held</th><th>Finding</th></tr></thead>
    <tbody>${repeat(marks, ({ id }) => id, one)}</tbody>
  </table>`;
}
