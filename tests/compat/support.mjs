// Looks features up in MDN's compatibility data. A feature is a path there, like "api.URL.canParse_static".
import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../scripts/lib/oldest-browsers.mjs';

export const MDN = createRequire(import.meta.url)('@mdn/browser-compat-data');

const entryOf = (feature) => feature.split('.').reduce((node, key) => node?.[key], MDN)?.__compat;

export const isKnown = (feature) => entryOf(feature) !== undefined;

const notAfter = (version, other) =>
  /\d/.test(version) && version.replace('≤', '').localeCompare(other, 'en', { numeric: true }) <= 0;

/** The listed browsers that lack a feature. `prefixes` are those that the code also spells it with. */
export function browsersLacking(feature, prefixes = []) {
  const { support } = entryOf(feature);
  const has = ({ name, version }) =>
    [support[name.replace('ios_saf', 'safari_ios')]]
      .flat()
      .some(
        ({ version_added, version_removed, flags, prefix, alternative_name }) =>
          notAfter(version_added, version) &&
          !notAfter(version_removed, version) &&
          !flags &&
          !alternative_name &&
          (!prefix || prefixes.includes(prefix)),
      );
  return OLDEST_BROWSERS.filter((browser) => !has(browser)).map(
    ({ name, version }) => `${name} ${version}`,
  );
}
