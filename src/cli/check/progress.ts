/** One line that rewrites itself on a terminal; elsewhere, a line for each stage. */
import { printable } from '../../messages/words.js';
import { tell } from '../terminal.js';

const CLEAR_LINE = '\r\x1b[K';

export class ProgressLine {
  #stage = '';

  show(stage: string, detail = ''): void {
    const line = printable([stage, detail].filter(Boolean).join(': '));
    if (process.stderr.isTTY)
      process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    else if (stage !== this.#stage) tell(`${stage}...`);
    this.#stage = stage;
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}
