/** The route for a program that cannot run here: one file out, and its output back. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { tripFile } from '../../../src/check/trip/trip.js';
import type { Submission } from '../../runners/protocol.js';
import { button } from '../../widgets/controls.js';
import { copyBox } from '../../widgets/copy-box.js';
import { saveFile } from '../../widgets/files.js';
import type { Trip } from './attempts.js';

const ONLINE_IDE = 'https://ide.usaco.guide/';

function fileToRun({ source, language }: Submission, maze: string | undefined): TemplateResult {
  const { name, text } = tripFile(source, language, maze);
  const beside = button(`Save ${name}`, () => saveFile(name, text));
  return copyBox('File', text, 3, { testId: 'trip-source', primary: true, beside });
}

export function tripSteps(
  program: Submission,
  { maze, pasted }: Trip,
  problem: string,
  paste: (text: string) => void,
): TemplateResult {
  return html`<ol class="trip" aria-label="The trip">
    <li>
      <p><b>Copy this file, and run it</b> in your IDE.</p>
      ${guard([program.source, program.language, maze], () => fileToRun(program, maze))}
    </li>
    <li>
      <label for="trip-result"><b>Paste what it prints</b> here.</label>
      <textarea
        id="trip-result"
        data-testid="trip-result"
        rows="2"
        wrap="off"
        translate="no"
        spellcheck="false"
        .value=${live(pasted)}
        @input=${({ target }: Event) => paste((target as HTMLTextAreaElement).value)}
      ></textarea>
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
    </li>
  </ol>`;
}

export function tripHeading({ language }: Submission, { obstacle }: Trip): TemplateResult {
  const java = language === 'java' ? 'Java does not run in a browser, so your IDE runs it.' : '';
  const excuse = obstacle?.kind === 'limit' ? 'That is our limit, not a bug of yours.' : '';
  return html`<h2>Take one trip to your own IDE</h2>
    <p>${obstacle ? `${obstacle.message} ${excuse}` : java || 'Your own compiler gives a second opinion.'}</p>`;
}

export function tripAdvice({ obstacle, maze }: Trip, tryAgain: () => void): TemplateResult {
  return html`${obstacle?.kind === 'broken' ? button('Try again', tryAgain, { primary: true }) : nothing}
    <p>The file under the editor is your program with our mazes added. It needs no input.${maze ? ' It runs this maze first, and shows all that your program prints there.' : ''}</p>
    <p><b>Mend your program in your IDE,</b> and run it again. Each run shows the maze where it stopped, the right answer, and what you printed.</p>
    <p><b>Paste any run's output</b> here for the picture and the hints. Paste the file itself to get your program back, with your mends.</p>
    <p class="quiet">No IDE, or on a Chromebook? Try the <a href=${ONLINE_IDE} target="_blank" rel="noopener">USACO Guide's online IDE</a>.</p>`;
}
