/** All that the element can hand to a view or a widget. Each picks the few that it uses. */
import type { ReadonlySignal } from '@preact/signals-core';
import type { Board } from '../../src/model/board.js';
import type { LinkFields } from '../../src/model/link.js';
import type { Grid } from '../../src/model/maze.js';
import type { ChapterName, Emit, ViewName } from './public-types.js';
import type { Field, State } from './state.js';
import type { Puzzle, Workspace } from './workspace.js';

/** What the host page asked for, by the names of the element's properties. */
export const FIRST_SETTINGS = {
  views: null as string | null,
  highlight: null as string | null,
  compilers: null as string | null,
  theme: null as 'light' | 'dark' | null,
  readonly: false,
  hideAnswer: false,
  autoplay: false,
  discover: false,
  compact: false,
};

export type Settings = Readonly<typeof FIRST_SETTINGS>;

/** Our own page, around the element. */
export interface Page {
  /** It is shown in a frame of another page. */
  readonly framed: boolean;
  /** Other people cannot open its address. */
  readonly local: boolean;
  /** A link that opens this maze on the page, with these fields and nothing else. */
  readonly linkTo: (maze: Grid, fields: LinkFields) => string;
}

/** What `open` is to show in a view. */
export interface Destination {
  readonly maze?: string;
  readonly chapter?: ChapterName;
  readonly board?: Board;
}

export interface Tools {
  /** Where a view declares what it keeps. */
  readonly state: State;
  readonly settings: ReadonlySignal<Settings>;
  /** As typed, so it may have a mistake. */
  readonly mazeText: ReadonlySignal<string>;
  readonly puzzle: ReadonlySignal<Puzzle>;
  /** For changing the maze, and for hiding or showing its answer. */
  readonly workspace: Omit<Workspace, 'result'>;
  /** This view is the one on show, with a maze that it can take. */
  readonly onShow: ReadonlySignal<boolean>;
  /** And the element is on screen: only then does anything run by itself. */
  readonly running: ReadonlySignal<boolean>;
  /** Of everything that plays. */
  readonly speed: Field<number>;
  /** The square being pointed at, on the board or through one of its papers. */
  readonly lit: Field<number | undefined>;
  /** For screen readers. */
  readonly announce: (text: string) => void;
  readonly emit: Emit;
  /** Acts once, after the next render. */
  readonly afterRender: (action: (root: ShadowRoot) => void) => void;
  readonly offers: (view: ViewName) => boolean;
  /** Shows another view. A maze given here is a detour, from which the element offers a way back. */
  readonly open: (view: ViewName, destination?: Destination) => void;
  /** Undefined in an element that an author embeds. */
  readonly page: ReadonlySignal<Page | undefined>;
  /** Tells this element from the others of its site, the same at each visit. */
  readonly identity: () => string;
}
