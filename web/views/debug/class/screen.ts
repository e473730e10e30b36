/** All that is shown of a class: how far marking has come, the table, and the commonest broken rules. */
import { html, nothing, type TemplateResult } from 'lit';
import { type Tally, tally } from '../../../../src/check/class/marks.js';
import { lessonOn } from '../../../../src/check/class/next-lesson.js';
import { DOUBTS_HEADING, type Notes } from '../../../../src/check/class/notes.js';
import { RULES, type RuleId } from '../../../../src/check/ladder/rules.js';
import { counted } from '../../../../src/messages/words.js';
import type { Obstacle } from '../../../runners/protocol.js';
import { button } from '../../../widgets/controls.js';
import { copyBox } from '../../../widgets/copy-box.js';
import type { Tools } from '../../view.js';
import { copyButton } from '../copy-button.js';
import { folderChooser } from '../folder-chooser.js';
import type { Marking } from './marking.js';
import { isSaved, marksIn, type OpenClass } from './open-class.js';
import { marksTable, type RowLinks } from './table.js';

export interface ClassLinks extends RowLinks {
  openRule(rule: RuleId): void;
  /** An element that an author has embedded has no page to link to. */
  readonly page: Tools['page']['value'];
}

const LOCAL_LINK = html`<p class="warning">
  This page is not on the web, so students may be unable to open the link. To give it out, put your site's address
  in place of all that comes before the #.
</p>`;

function nextLesson(rule: RuleId, { page }: ClassLinks): unknown {
  const link = page?.linkTo(...lessonOn(rule));
  if (!link) return nothing;
  return html`<div class="next-lesson">
    <h3>For the next lesson</h3>
    <p>This link opens the commonest rule's maze, with its answer hidden. It holds no names.</p>
    ${page?.local ? LOCAL_LINK : nothing}
    <div class="row">
      <a href=${link} target="_blank">Open the maze</a>${copyButton('Copy link', () => link)}
    </div>
  </div>`;
}

function commonestRules({ broken }: Tally, links: ClassLinks): TemplateResult {
  const one = ({ rule, students }: Tally['broken'][number]): TemplateResult =>
    html`<li><button type="button" @click=${() => links.openRule(rule)}>
      <b>${counted(students, 'student')}</b> <span>${RULES[rule].title}</span> <u>Show its maze</u>
    </button></li>`;
  const [commonest] = broken;
  return html`<aside aria-label="The commonest broken rules">
    <h3>The commonest broken rules</h3>
    ${commonest ? html`<ol>${broken.map(one)}</ol>${nextLesson(commonest.rule, links)}` : html`<p class="quiet">None so far.</p>`}
    <p class="quiet">Choose a student to see their program and report. Nothing leaves this browser.</p>
  </aside>`;
}

function heading({ phase, rows }: OpenClass, checked: number, { says }: Tally): string {
  const progress = `${checked} of ${counted(rows.length, 'file')}`;
  if (phase.kind === 'reading') return 'Finding the students…';
  if (phase.kind === 'marking') return `Marking… ${progress}`;
  if (phase.kind === 'stopped') return `Stopped after ${progress}`;
  if (phase.kind === 'done') return rows.length > 0 ? says : 'This cannot be marked';
  return rows.length > 0 ? `Paused after ${progress}` : 'Marking cannot start yet';
}

function addFiles(marking: Marking): TemplateResult {
  const pick = ({ target }: Event): void =>
    ((target as Element).nextElementSibling as HTMLElement).click();
  const add = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.length) marking.add([...input.files]);
    input.value = '';
  };
  return html`<button type="button" title="A late student's file joins the class" @click=${pick}>Add files</button>
    <input type="file" data-testid="program-file" multiple hidden @change=${add} />`;
}

function actions(marking: Marking, state: OpenClass, checked: number): TemplateResult {
  const { kind } = state.phase;
  const disabled = checked === 0;
  const next =
    kind === 'done' && (['csv', 'feedback'] as const).find((file) => !isSaved(state, file));
  const stopOrGoOn =
    kind === 'stopped'
      ? button('Go on', () => marking.goOn(), { primary: true })
      : button('Stop', () => marking.stop());
  return html`<div class="row">
    ${kind === 'done' || kind === 'paused' ? nothing : stopOrGoOn}
    ${button('Save CSV', () => marking.save('csv'), { disabled, primary: next === 'csv' })}
    ${button('Save feedback', () => marking.save('feedback'), { disabled, primary: next === 'feedback' })}
    ${addFiles(marking)}
    ${button('Close the class', () => marking.close())}
  </div>`;
}

function pause(marking: Marking, obstacles: readonly Obstacle[]): TemplateResult {
  const goOn = (): unknown => marking.goOn();
  const needsFolder = obstacles.some(({ kind }) => kind === 'needs-folder');
  return html`<div class="warning row">
    <div role="alert">${obstacles.map(({ message }) => html`<p>${message}</p>`)}</div>
    ${needsFolder ? folderChooser(goOn) : button('Go on', goOn, { primary: true })}
  </div>`;
}

function closingQuestion(marking: Marking, state: OpenClass): TemplateResult {
  const unsaved = isSaved(state, 'csv') ? "The students' feedback pages" : 'These marks';
  return html`<div class="warning row" role="alert">
    <b>${unsaved} are not saved.</b>
    ${button('Keep them', () => marking.keepOpen(), { primary: true })}
    ${button('Discard them', () => marking.discard())}
  </div>`;
}

function notice({ notice }: OpenClass): unknown {
  if (!notice) return nothing;
  if (notice.kind !== 'perhaps-not-saved')
    return html`<p class=${notice.kind === 'added' ? 'added' : 'error'} role="alert">${notice.text}</p>`;
  return html`<div class="warning">
    <p role="alert">If no file appeared, this frame blocks downloads. Open the page in a tab of its own to save files.</p>
    ${notice.csv ? copyBox('Marks', notice.csv, 3) : nothing}
  </div>`;
}

function notesOnNames({ reading, doubts }: Notes): TemplateResult {
  const doubtful = html`<details class="warning" open>
    <summary>${DOUBTS_HEADING}</summary>
    ${doubts.map((doubt) => html`<p>${doubt}</p>`)}
  </details>`;
  return html`<div class="notes-on-names">
    <p class="quiet">${reading.join(' ')}</p>${doubts.length > 0 ? doubtful : nothing}
  </div>`;
}

export function classScreen(marking: Marking, state: OpenClass, links: ClassLinks): TemplateResult {
  const { name, phase, rows, notes, asksToClose } = state;
  const marks = marksIn(state);
  const total = tally(marks);
  const checked = rows.filter(({ report }) => report).length;
  const isReading = phase.kind === 'reading';
  const bar = html`<progress aria-label="Marking" max=${rows.length} value=${isReading ? nothing : checked}></progress>`;
  const results = (): TemplateResult =>
    html`<div class="marks">${notesOnNames(notes)}${marksTable(state, marks, links)}</div>${commonestRules(total, links)}`;
  return html`<div class="class">
    <header>
      <div><p class="quiet" translate="no">${name}</p><h2>${heading(state, checked, total)}</h2></div>
      ${actions(marking, state, checked)}
      ${isReading || checked < rows.length ? bar : nothing}
      ${phase.kind === 'paused' ? pause(marking, phase.obstacles) : nothing}
      ${asksToClose ? closingQuestion(marking, state) : nothing}
      ${notice(state)}
    </header>
    ${rows.length > 0 ? results() : nothing}
  </div>`;
}
