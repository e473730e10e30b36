/** What is happening while the student waits, and how far it has got. */
import { html, nothing, type TemplateResult } from 'lit';
import { COW } from '../../draw/cow.js';
import type { Status } from '../../runners/protocol.js';
import type { Waiting } from './attempts.js';

/** A shorter wait needs no clock. */
const LONG_WAIT_SECONDS = 2;

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);

/** Where nothing tells how far it has got, the bar has no value, and just moves to and fro. */
function progressBar({ activity, fraction, download, mazes }: Status): TemplateResult {
  const count = download ?? mazes;
  const done = fraction ?? (count?.total ? count.done / count.total : nothing);
  return html`<progress aria-label=${activity} value=${done}></progress>`;
}

export function progress({ status, seconds }: Waiting): TemplateResult {
  const { activity, download, mazes } = status;
  const figures = [
    download &&
      `${megabytes(download.done)} of ${megabytes(download.total)} MB. Your program stays in this browser.`,
    mazes && `${mazes.done} of ${mazes.total} mazes.`,
    seconds >= LONG_WAIT_SECONDS && `${seconds} s so far.`,
  ];
  return html`<h2 class="busy">${COW}${activity}…</h2>
    ${progressBar(status)}
    <p class="quiet">${figures.filter(Boolean).join(' ')}</p>`;
}
