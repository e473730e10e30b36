/** The task, as the contest sets it. */
import { html, type TemplateResult } from 'lit';
import { CONTEST_MAX_SIZE, CONTEST_MIN_SIZE } from '../../src/binding/limits.js';
import type { Board } from '../../src/model/board.js';
import { smallBoard } from '../draw/board.js';

export const STATEMENT_URL = 'https://usaco.org/index.php?page=viewproblem2&cpid=1134';

function rule(board: Board, headline: string, detail: string): TemplateResult {
  return html`<li>${smallBoard(board)}<p><b>${headline}</b> ${detail}</p></li>`;
}

export function rules(): TemplateResult {
  return html`<p>
    Bessie starts with an empty 3×3 board. She walks north, south, east or west as she likes, even back the way
    she came. <b>How many different winning boards can she end with?</b>
  </p>
  <ol class="rules-of-play">
    ${rule('..M......', 'A paper writes.', 'Stepping on M13 puts M in row 1, column 3.')}
    ${rule('..M.O....', 'Filled squares stay.', 'From now on, O13 and M22 do nothing.')}
    ${rule('..M.O.O..', 'MOO wins, and ends the game.', 'Any row, column or diagonal will do.')}
    ${rule('...OOM...', 'Backwards counts too.', 'OOM is MOO, read from the other end.')}
  </ol>
  <dl class="contest">
    <dt>Input</dt>
    <dd>
      N, then N lines of N cells, three characters each: <code>###</code> wall, <code>...</code> floor,
      <code>BBB</code> the start, or a paper such as <code>M13</code>. The border is all wall.
    </dd>
    <dt>Output</dt>
    <dd>The number of different winning boards, which may be 0.</dd>
    <dt>Limits</dt>
    <dd>${CONTEST_MIN_SIZE} ≤ N ≤ ${CONTEST_MAX_SIZE}. 2 seconds (4 for Java and Python) and 256 MB.</dd>
    <dt>Source</dt>
    <dd><a href=${STATEMENT_URL} target="_blank" rel="noopener">USACO 2021 US Open, Silver</a>, by Brian Dean.</dd>
  </dl>`;
}
