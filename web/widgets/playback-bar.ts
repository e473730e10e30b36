/** The controls under anything that plays. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Playback, SPEEDS } from '../state/playback.js';
import { button } from './controls.js';

function inputValue(event: Event): number {
  return Number((event.target as HTMLInputElement).value);
}

/** `moved` is called when the user has moved to a step. */
export function playbackBar(
  playback: Playback,
  moved: () => void,
  lastLabel = 'Last step',
): TemplateResult {
  const { step, length, playing } = playback;
  const seek = (to: number): void => {
    playback.seek(to);
    moved();
  };
  const toggle = (): void => (playing ? playback.pause() : playback.play());
  const setSpeed = (event: Event): void => {
    playback.speed.value = inputValue(event);
  };
  return html`<div class="playback-bar" part="controls" role="group" aria-label="Playback">
    ${button('First step', () => seek(0), { icon: 'first', disabled: step === 0 })}
    ${button('Step back', () => seek(playback.step - 1), { icon: 'back', disabled: step === 0 })}
    ${button(playing ? 'Pause' : 'Start playing', toggle, { icon: playing ? 'pause' : 'play', primary: true })}
    ${button('Step forward', () => seek(playback.step + 1), { icon: 'forward', disabled: step === length })}
    ${button(lastLabel, () => seek(length), { icon: 'last', disabled: step === length })}
    <span class="scrubber"><input type="range" aria-label="Step" max=${length} .value=${live(String(step))} @input=${(event: Event) => seek(inputValue(event))} /></span>
    <select aria-label="Speed" @change=${setSpeed}>
      ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === playback.speed.value} translate="no">${speed}×</option>`)}
    </select>
  </div>`;
}
