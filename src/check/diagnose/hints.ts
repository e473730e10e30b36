/** The questions to ask about a failure. Each needs something that the runs showed. */
import { winningLines } from '../../model/board.js';
import type { Trial } from '../judge/judge.js';
import { RULES, type RuleId } from '../ladder/rules.js';

import type { Fault } from '../languages/language.js';
import type { Trace } from './report.js';

interface Leads {
  readonly rule: RuleId | null;
  /** From the further mazes. */
  readonly hint: string | undefined;
  /** They showed which of the rule's causes it is, so the others no longer fit. */
  readonly settled: boolean;
}

/** By the fault's message; the first that fits. */
const ABOUT_FAULTS: readonly [RegExp, (place: string) => string][] = [
  [
    /return a value/,
    () => 'Does anything use what that function returns? If not, what should its type be?',
  ],
  [/sync_with_stdio/, () => 'Could you read all of the input with just one of the two?'],
  [
    /FileNotFound|NoSuchFile/,
    () => 'The judge gives the maze on standard input. Which file does your program open?',
  ],
  [
    /by zero|SIGFPE/i,
    (place) => `What do you divide by ${place}, with / or %, and when can that be 0?`,
  ],
  [
    /NumberFormat|InputMismatch|NoSuchElement|EOFError|invalid literal|stoi/,
    (place) =>
      `What does your program expect to read ${place}, and what is in the input at that point?`,
  ],
  [
    /index|subscript|out.of.(bounds|range)|outside|SIGSEGV/i,
    (place) =>
      `How small and how large can an index ${place} get, and how long is what it indexes?`,
  ],
  [
    /./,
    (place) =>
      `Print the values used ${place}, just before they are used. Which is not what you expected?`,
  ],
];

/** These rules' usual causes are about size or time. The others' are about wrong answers. */
const ABOUT_SIZE: readonly RuleId[] = ['search-ends', 'wide-rows', 'deep-recursion', 'speed'];

/** These rules' are about the test for a win and the counting, which make no board. */
const ABOUT_WINS: readonly RuleId[] = ['any-order', 'only-moo', 'every-line', 'distinct-boards'];

function aboutFault({ message, line }: Fault): string[] {
  const ask = ABOUT_FAULTS.find(([words]) => words.test(message))?.[1];
  return ask ? [ask(line ? `on line ${line}` : 'in your program')] : [];
}

function aboutSymptom({ ending, verdict, run, fault }: Trial): string[] {
  if (ending === 'memory') return ['How many bytes do your largest arrays and collections take?'];
  if (ending === 'stack') return [];
  if (fault) return aboutFault(fault);
  if (ending === 'crash' && /SIG(FPE|SEGV)/.test(run.status ?? ''))
    return aboutFault({ message: `${run.status}` });
  if (ending === 'stalled') return ['What could your program be waiting for?'];
  if (ending === 'flood')
    return [
      'Look at the last lines that it wrote. Is it going round a loop, or does it just have a lot to say?',
    ];
  if (verdict !== 'bad-output') return [];
  return run.stdout.trim() === ''
    ? ['Does your program get to the line that prints, on this maze too?']
    : ['The judge compares your whole output with one number. What else do you print?'];
}

/** For a program that met the right boards. */
function aboutCounting(tooMany: boolean): string[] {
  return tooMany
    ? [
        'Which of these boards does your test for a win accept? Does each of them spell MOO?',
        'Can your program count one board twice, or take it for two?',
      ]
    : [
        'Give each winning board here to your test for a win. Does it say yes to all of them?',
        'Is each win counted, and still counted at the end? Can two different boards be taken for one?',
      ];
}

export function hintsFor(
  trial: Trial,
  { rule, hint, settled }: Leads,
  trace: Trace | null,
): string[] {
  const { verdict, printed = 0, expected } = trial;
  const wrong = verdict === 'wrong-answer';
  const counting = wrong && trace?.agrees ? aboutCounting(printed > expected) : [];
  // Without its winning boards we saw only part of its search, so the rule's causes still stand.
  if (counting.length > 0 && trace?.boards.some(({ board }) => winningLines(board).length > 0))
    return counting;
  const differs = trace?.extra ?? trace?.missing;
  const unlike = printed > expected ? 'too few' : 'too many';
  const fitting =
    rule &&
    (wrong || ABOUT_SIZE.includes(rule)) &&
    !settled &&
    !(differs && ABOUT_WINS.includes(rule));
  const usual = fitting ? RULES[rule].hints.filter(({ only }) => only !== unlike) : [];
  const answered = trace?.boards.length && hint?.includes('Board lines');
  const hints = [
    ...(trace?.extra
      ? [
          'Which step of your search made the extra board, and from which board?',
          'Does each step write only its own letter, in its own square? Is just that undone when your search backs up?',
        ]
      : []),
    ...(trace?.missing
      ? ['Follow the walk to the missing board. Why does your search not take its last step?']
      : []),
    ...counting,
    ...aboutSymptom(trial),
    ...(hint && !answered ? [hint] : []),
    ...usual.map(({ text }) => text),
  ];
  if (hints.length > 0) return [...new Set(hints)];
  return wrong && !trace
    ? [
        'Which boards does your search meet on this maze? Board lines let us compare them with the right ones.',
      ]
    : ['Run your program on this maze, and print as it goes. How far does it get?'];
}
