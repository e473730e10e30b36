/** The questions to ask about a failure. Each needs something that the run showed. */
import type { Fault } from './report.js';
import { RULES, type RuleId } from './rules.js';
import type { Trial } from './trial.js';

const BAD_INDEX = /index|subscript|out.of.(bounds|range)|outside/i;
const BAD_READ = /NumberFormat|InputMismatch|NoSuchElement|EOFError|invalid literal|stoi/;
const NO_FILE = /FileNotFound|NoSuchFile/;

function aboutFault({ message, line }: Fault): string[] {
  const place = line ? `on line ${line}` : 'there';
  if (NO_FILE.test(message))
    return ['The judge gives the maze on standard input. Which file does your program open?'];
  if (BAD_READ.test(message))
    return [
      `What does your program expect to read ${place}, and what is in the input at that point?`,
    ];
  if (BAD_INDEX.test(message))
    return [`How small and how large can the index ${place} get, and how long is what it indexes?`];
  return [`Print the values used ${place}, just before it. Which is not what you expected?`];
}

function aboutSymptom({ run, verdict }: Trial): string[] {
  if (run.ending === 'memory')
    return ['How many bytes do your largest arrays and collections take?'];
  if (run.ending === 'stack') return ['Does a function keep calling itself, or hold a huge array?'];
  if (run.ending === 'stalled') return ['What could your program be waiting for?'];
  if (run.ending !== 'finished' || verdict !== 'bad-output') return [];
  return run.stdout.trim() === ''
    ? ['Does your program get to the line that prints, on this maze too?']
    : ['The judge compares your whole output with one number. What else do you print?'];
}

export function hintsFor(trial: Trial, rule: RuleId | null, fault: Fault | undefined): string[] {
  const { ending } = trial.run;
  const usual = rule ? RULES[rule].hints : [];
  // A rule's usual causes are about its answers, except for those that are about size or time.
  const bySize = ['search-ends', 'wide-rows', 'coordinates', 'deep-recursion', 'speed'];
  const fitting = trial.verdict === 'wrong-answer' || bySize.includes(rule ?? '') ? usual : [];
  const located = fault && ending !== 'stack' && ending !== 'memory' ? aboutFault(fault) : [];
  const hints = [
    ...located,
    ...(rule === 'search-ends' || rule === 'deep-recursion' ? [] : aboutSymptom(trial)),
    ...fitting,
  ];
  if (hints.length > 0) return hints;
  return trial.verdict === 'wrong-answer'
    ? [
        'Print each board that you count, and compare them with the right ones. Which is extra, or missing?',
      ]
    : ['Run your program on this maze, and print as it goes. How far does it get?'];
}
