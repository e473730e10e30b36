/** Defines <maze-tac-toe>. It does nothing without a DOM, or when the name is already defined. */
import './jsx.js';
import { MazeTacToe } from './maze-tac-toe.js';

export type { ChapterName, MazeTacToeEventMap, ViewName } from '../state/public-types.js';
export type { MazeTacToe };

declare global {
  interface HTMLElementTagNameMap {
    'maze-tac-toe': MazeTacToe;
  }
}

if (typeof document !== 'undefined' && !customElements.get('maze-tac-toe')) {
  customElements.define('maze-tac-toe', MazeTacToe);
}
