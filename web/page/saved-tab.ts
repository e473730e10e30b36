/** What a tab keeps in `history.state`: all that is on show, and all that a link cannot hold. */
import type { LinkFields } from '../../src/model/link.js';
import { fingerprint, mazeIn } from '../../src/model/maze.js';
import type { Version } from '../state/history.js';
import type { SavedState } from '../state/state.js';
import type { SavedWorkspace } from '../state/workspace.js';

/** A reload may bring a newer page. Raise this when a saved field changes its path or its meaning. */
export const FORMAT = 3;

/** One link that was opened in the tab, and all that has been done to its maze since. */
export interface Visit {
  /** The history's entries that follow from that link share this number. */
  readonly visit: number;
  readonly link: LinkFields;
  /** Each whole new maze is hidden, whether or not this one still is. */
  readonly hidesAnswers: boolean;
  readonly workspace: SavedWorkspace;
  readonly state: SavedState;
}

/** The visit on show has every view's declared state. The others have only what a link can set. */
export interface Work extends Visit {
  readonly otherVisits: readonly Visit[];
}

export interface SavedTab extends Work {
  readonly format: typeof FORMAT;
  /** The address that it belongs to. */
  readonly fragment: string;
  /** Why that address could not be opened. */
  readonly problem?: string | undefined;
  /** All of a tab's entries share this number. */
  readonly tab: number;
  /** It rises as the work changes, and so tells which of two copies is the newer. */
  readonly revision: number;
}

type Format2 = Omit<SavedTab, 'format' | 'tab' | 'revision' | 'otherVisits'> & {
  readonly format: 2;
};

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

function fromFormat1({ fragment, problem, state, lesson, session }: Format1): Format2 {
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
    format: 2,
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

function fromFormat2(entry: Format2): SavedTab {
  return { ...entry, format: FORMAT, tab: entry.visit, revision: 0, otherVisits: [] };
}

/** Undefined for an entry that has none, or that has been given another address since. */
export function savedTab(
  entry: SavedTab | Format2 | Format1 | null,
  fragment: string,
): SavedTab | undefined {
  if (entry?.fragment !== fragment) return undefined;
  if (entry.format === 1) return fromFormat2(fromFormat1(entry));
  if (entry.format === 2) return fromFormat2(entry);
  return entry.format === FORMAT ? entry : undefined;
}
