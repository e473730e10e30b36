// The list in .browserslistrc, in the forms that tools want.
import browserslist from 'browserslist';
import { ROOT } from './process.mjs';

/** @type {{ name: string, version: string }[]} */
export const OLDEST_BROWSERS = browserslist(undefined, { path: ROOT }).map((entry) => {
  const [name = '', version = ''] = entry.split(' ');
  return { name, version };
});

/** For esbuild's `target`. @type {string[]} */
export const ESBUILD_TARGET = OLDEST_BROWSERS.map(
  ({ name, version }) => name.replace('ios_saf', 'ios') + version,
);
