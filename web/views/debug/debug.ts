/** Finding the bug in a student's program. */
import { html } from 'lit';
import type { Puzzle } from '../../state/workspace.js';
import type { Screen, View } from '../view.js';

export class DebugView implements View {
  open(): void {}

  render({ maze }: Puzzle): Screen {
    return {
      scene: { maze, bessie: maze.start },
      side: html`<p>Run <code>maze-tac-toe check</code> on your program to find its bug.</p>`,
    };
  }
}
