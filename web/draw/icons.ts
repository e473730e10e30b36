import { html, type TemplateResult } from 'lit';

const PATHS = {
  first: 'M6 5v14M18 6l-8 6 8 6z',
  back: 'M15 6l-6 6 6 6',
  play: 'M8 5.5l10 6.5-10 6.5z',
  pause: 'M8 6h1.5v12H8zM14.5 6H16v12h-1.5z',
  forward: 'M9 6l6 6-6 6',
  last: 'M18 5v14M6 6l8 6-8 6z',
  north: 'M6 15l6-6 6 6',
  south: 'M6 9l6 6 6-6',
  undo: 'M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3',
  restart: 'M5 4v5h5M5.5 9a7.5 7.5 0 1 1-.4 5',
  hint: 'M10 21h4M9.5 17.5v-2a6 6 0 1 1 5 0v2z',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
