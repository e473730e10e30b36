/** A class's marks, as a terminal shows them. */
import { type Mark, type Tally, tally } from '../../check/class/marks.js';
import { lessonOn } from '../../check/class/next-lesson.js';
import { DOUBTS_HEADING, type Notes } from '../../check/class/notes.js';
import type { Submission } from '../../check/class/submissions.js';
import type { Report } from '../../check/diagnose/report.js';
import { RULE_IDS, RULES } from '../../check/ladder/rules.js';
import { printable } from '../../messages/words.js';
import { formatLink } from '../../model/link.js';
import { builtFile } from '../page.js';

const WIDEST_NAME = 48;

interface Column {
  readonly heading: string;
  readonly width: number;
  readonly textOf: (mark: Mark) => string;
}

function column(heading: string, width: number, textOf: Column['textOf']): Column {
  return { heading, width: Math.max(heading.length, Math.min(width, WIDEST_NAME)), textOf };
}

function rulesHeld({ verdict, held }: Report): string {
  if (verdict === 'not-checked') return '-';
  return `${String(held.length).padStart(2)} of ${RULE_IDS.length}`;
}

function heaviestTime({ heaviest }: Report): string {
  if (!heaviest) return '-';
  return heaviest.finished ? `${heaviest.seconds.toFixed(2)} s` : 'ran out';
}

function finding({ verdict, rule, title, headline, warnings }: Report): string {
  const reason = (['not-checked', 'compile-error'].includes(verdict) && headline) || title;
  const broken = rule ? `${rule}: ${RULES[rule].title}` : verdict === 'pass' ? '-' : reason;
  const codes = warnings.map(({ code }) => code).join(', ');
  return codes ? `${broken} (${codes})` : broken;
}

export class Table {
  readonly #columns: readonly Column[];

  constructor(submissions: readonly Submission[]) {
    const names = (heading: string, field: 'student' | 'file'): Column =>
      column(
        heading,
        Math.max(...submissions.map((row) => row[field].length)),
        (mark) => mark[field],
      );
    const counted = column('Counted', 0, ({ isCounted }) => (isCounted ? 'yes' : 'no'));
    const hasSeveralTries =
      new Set(submissions.map(({ student }) => student)).size < submissions.length;
    this.#columns = [
      names('Student', 'student'),
      names('File', 'file'),
      column('Verdict', 13, ({ report }) => report.verdict),
      column('Ladder', 8, ({ report }) => rulesHeld(report)),
      column('Heaviest', 0, ({ report }) => heaviestTime(report)),
      ...(hasSeveralTries ? [counted] : []),
      column('Rule broken', 0, ({ report }) => finding(report)),
    ];
  }

  get header(): string {
    return this.#line(({ heading }) => heading);
  }

  row(mark: Mark): string {
    return this.#line(({ textOf }) => textOf(mark));
  }

  #line(textIn: (column: Column) => string): string {
    const texts = this.#columns.map((one) => printable(textIn(one)).padEnd(one.width));
    return texts.join('  ').trimEnd();
  }
}

function commonestRules({ broken }: Tally): string[][] {
  const [commonest] = broken;
  if (!commonest) return [];
  const lines = broken.map(
    ({ rule, students }) => `${String(students).padStart(4)}  ${RULES[rule].title} (${rule})`,
  );
  const link = builtFile('index.html') + formatLink(...lessonOn(commonest.rule));
  return [
    ['The rules that most of the class broke:', ...lines],
    [
      "For the next lesson, this link opens the first rule's maze with its answer hidden:",
      `  ${link}`,
    ],
  ];
}

export function summary(marks: readonly Mark[], { reading, doubts }: Notes): string {
  const total = tally(marks);
  const paragraphs = [
    [total.says, reading.join(' ')],
    ...(doubts.length > 0
      ? [[`${DOUBTS_HEADING}:`, ...doubts.map((doubt) => `  - ${doubt}`)]]
      : []),
    ...commonestRules(total),
  ];
  return paragraphs.map((lines) => lines.map(printable).join('\n')).join('\n\n');
}
