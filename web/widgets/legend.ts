import { html, type TemplateResult } from 'lit';
import type { MarkKind } from '../stage/scene.js';

/** Says in words what each mark on the maze means. */
export function legend(meanings: Partial<Record<MarkKind, string>>): TemplateResult {
  const item = ([kind, meaning]: [string, string]): TemplateResult =>
    html`<li>
      <svg viewBox="-6 -6 72 72" aria-hidden="true">
        <rect class=${kind === 'region' ? kind : `ring ${kind}`} width="60" height="60" rx="14" />
        <path class="ring ${kind}" d=${kind === 'obstacle' ? 'M20 20l20 20m0-20l-20 20' : ''} />
      </svg>${meaning}
    </li>`;
  return html`<ul class="legend">${Object.entries(meanings).map(item)}</ul>`;
}
