/** The element's type in React's JSX. It names none of React's types, so others need not have them. */
/// <reference types="react" />

import type { MazeTacToeEventMap } from '../state/public-types.js';
import type { Settings } from '../state/tools.js';
import type { MazeTacToe } from './maze-tac-toe.js';

type Setting =
  keyof Settings | 'maze' | 'src' | 'view' | 'board' | 'step' | 'chapter' | 'algorithm';

type Listeners = {
  [Name in keyof MazeTacToeEventMap as `on${Name}`]?: (event: MazeTacToeEventMap[Name]) => void;
};

interface Props
  extends Partial<Pick<MazeTacToe, Setting | 'id' | 'className' | 'hidden'>>,
    Listeners {
  'hide-answer'?: boolean;
  style?: object;
  key?: string | number;
  ref?: { current: MazeTacToe | null } | ((element: MazeTacToe | null) => void);
  children?: unknown;
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'maze-tac-toe': Props;
    }
  }
}
