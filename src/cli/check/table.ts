/** A class's marks, as a terminal shows them. */
import { type Mark, tally } from '../../check/class/marks.js';
import type { Submission } from '../../check/class/submissions.js';
import { RULE_IDS, RULES } from '../../check/ladder/rules.js';
import { printable } from '../../messages/words.js';

const WIDEST_NAME = 48;

function widthOf(names: readonly string[]): number {
  return Math.min(Math.max(...names.map(({ length }) => length)), WIDEST_NAME);
}

export class Table {
  readonly #widths: readonly number[];

  constructor(submissions: readonly Submission[]) {
    const students = widthOf(['Student', ...submissions.map(({ student }) => student)]);
    const files = widthOf(['File', ...submissions.map(({ file }) => file)]);
    this.#widths = [students, files, 13, 8, 8];
  }

  get header(): string {
    return this.#line(['Student', 'File', 'Verdict', 'Ladder', 'Heaviest', 'Rule broken']);
  }

  row({ student, file, report }: Mark): string {
    const { verdict, held, rule, heaviest, title, headline, warnings } = report;
    const time = heaviest && (heaviest.finished ? `${heaviest.seconds.toFixed(2)} s` : 'ran out');
    const notes = warnings.map(({ code }) => code).join(', ');
    const reason = ['not-checked', 'compile-error'].includes(verdict) ? headline : title;
    const broken = rule ? `${rule}: ${RULES[rule].title}` : verdict === 'pass' ? '-' : reason;
    const ladder = `${String(held.length).padStart(2)} of ${RULE_IDS.length}`;
    return this.#line([
      student,
      file,
      verdict,
      verdict === 'not-checked' ? '-' : ladder,
      time ?? '-',
      notes ? `${broken} (${notes})` : broken,
    ]);
  }

  #line(cells: readonly string[]): string {
    return cells.map((cell, i) => printable(cell).padEnd(this.#widths[i] ?? 0)).join('  ');
  }
}

export function summary(marks: readonly Mark[]): string {
  const { says, broken } = tally(marks);
  const lines = broken.map(
    ({ rule, students }) => `${String(students).padStart(4)}  ${RULES[rule].title} (${rule})`,
  );
  if (lines.length === 0) return says;
  return `${says}\n\nThe rules that most of the class broke:\n${lines.join('\n')}`;
}
