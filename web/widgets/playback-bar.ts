/** The controls under anything that plays. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Playback, SPEEDS } from '../state/playback.js';
import type { Session } from '../state/session.js';
import { button } from './controls.js';

interface Transport {
  readonly playback: Playback;
  /** Called when the user has moved to a step. */
  readonly moved: () => void;
  readonly lastLabel?: string;
}

function inputValue(event: Event): number {
  return Number((event.target as HTMLInputElement).value);
}

export function transport(
  session: Session,
  { playback, moved, lastLabel = 'Last step' }: Transport,
): TemplateResult {
  const { step, length, playing } = playback;
  const seek = session.act((to: number) => {
    playback.seek(to);
    moved();
  });
  const toggle = session.act(() => (playing ? playback.pause() : playback.play()));
  const setSpeed = session.act((event: Event) => {
    playback.speed = inputValue(event);
  });
  return html`<div class="playback-bar" part="controls" role="group" aria-label="Playback">
    ${button('First step', () => seek(0), { icon: 'first', disabled: step === 0 })}
    ${button('Step back', () => seek(playback.step - 1), { icon: 'back', disabled: step === 0 })}
    ${button(playing ? 'Pause' : 'Start playing', toggle, { icon: playing ? 'pause' : 'play', primary: true })}
    ${button('Step forward', () => seek(playback.step + 1), { icon: 'forward', disabled: step === length })}
    ${button(lastLabel, () => seek(length), { icon: 'last', disabled: step === length })}
    <input type="range" aria-label="Step" max=${length} .value=${live(String(step))} @input=${(event: Event) => seek(inputValue(event))} />
    <select aria-label="Speed" @change=${setSpeed}>
      ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === playback.speed} translate="no">${speed}×</option>`)}
    </select>
  </div>`;
}
