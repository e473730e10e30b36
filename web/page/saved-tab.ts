/** What a tab keeps in `history.state`: all that is on show, and all that a link cannot hold. */
import type { LinkFields } from '../../src/model/link.js';
import { fingerprint, mazeIn } from '../../src/model/maze.js';
import type { Version } from '../state/history.js';
import type { SavedWorkspace } from '../state/workspace.js';

/** A reload may bring a newer page. Raise this when a saved field changes its path or its meaning. */
export const FORMAT = 2;

export interface SavedTab {
  readonly format: typeof FORMAT;
  /** The address that it belongs to. */
  readonly fragment: string;
  /** Why that address could not be opened. */
  readonly problem?: string | undefined;
  /** Entries that follow from one opened link share this number, and differ only in their view. */
  readonly visit: number;
  readonly link: LinkFields;
  /** Each whole new maze is hidden, whether or not this one still is. */
  readonly hidesAnswers: boolean;
  readonly workspace: SavedWorkspace;
  /** Every view's declared state. */
  readonly state: Readonly<Record<string, unknown>>;
}

type Version1 = Version & { readonly hidden: boolean; readonly guess?: number };
type Program1 = Readonly<Record<'source' | 'language', string>>;

interface Format1 extends Pick<SavedTab, 'fragment' | 'problem'> {
  readonly format: 1;
  readonly state: { view?: string; board?: string; step?: number; options?: LinkFields };
  readonly lesson: Readonly<Record<'chapter' | 'algorithm', string>>;
  readonly session: {
    readonly workspace: Record<'past' | 'future', Version1[]> & {
      current: Version1;
      lastWhole?: Version1;
    };
    /** Debug's state under `debug`, and each maze's boards under `won` and its text. */
    readonly kept: ReadonlyMap<string, unknown>;
  };
}

function fingerprintsOf(text: string): string[] {
  const maze = mazeIn(text);
  return maze ? [fingerprint(maze)] : [];
}

function fromFormat1({ fragment, problem, state, lesson, session }: Format1): SavedTab {
  const { view, board, step, options } = state;
  const { past, current, future, lastWhole } = session.workspace;
  const hidden = [...past, current, ...future, lastWhole ?? current]
    .filter((version) => version.hidden)
    .flatMap(({ text }) => fingerprintsOf(text));
  const won = [...session.kept].flatMap(([name, boards]) =>
    name.startsWith('won ') ? fingerprintsOf(name.slice(4)).map((maze) => [maze, boards]) : [],
  );
  const debug = session.kept.get('debug') as (Program1 & { displaced?: Program1 }) | undefined;
  const programs = [debug?.displaced, debug].flatMap((program) =>
    program?.source.trim() ? { source: program.source, language: program.language } : [],
  );
  return {
    format: FORMAT,
    fragment,
    problem,
    visit: Math.random(),
    link: { ...options, view, board, step: step?.toString() },
    hidesAnswers: options?.['hide-answer'] !== undefined,
    workspace: { ...session.workspace, hidden, guess: current.guess },
    state: {
      'learn.chapter': lesson.chapter,
      'learn.search.algorithm': lesson.algorithm,
      'play.won': Object.fromEntries(won),
      'debug.inherited': programs,
    },
  };
}

/** Undefined for an entry that has none, or that has been given another address since. */
export function savedTab(entry: SavedTab | Format1 | null, fragment: string): SavedTab | undefined {
  if (entry?.fragment !== fragment) return undefined;
  if (entry.format === 1) return fromFormat1(entry);
  return entry.format === FORMAT ? entry : undefined;
}
