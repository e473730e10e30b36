/** What our own page may reach inside an element, and a host page may not. */
import type { Intake } from './intake.js';
import type { Presenter } from './presenter.js';
import type { Source } from './source.js';

export interface Inside {
  readonly presenter: Presenter;
  readonly source: Source;
  readonly intake: Intake;
}

export const insides = new WeakMap<Element, Inside>();
