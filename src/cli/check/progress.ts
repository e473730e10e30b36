/** One line that rewrites itself on a terminal; elsewhere, a line for each stage. */
import { tell } from '../terminal.js';

const CLEAR_LINE = '\r\x1b[K';

export class Progress {
  #stage = '';

  show(stage: string, detail: string): void {
    if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}${stage}: ${detail}`);
    else if (stage !== this.#stage) tell(`${stage}...`);
    this.#stage = stage;
  }

  end(): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}
