// NOTICES.txt: our licence, and that of everything that the build puts into dist/.
//
// Every run of esbuild reports the packages that it bundled, and each package's own licence files are
// copied. What esbuild cannot see into, such as the libraries inside a compiler, is listed in
// scripts/licences/parts.json. A bundled package with neither kind of notice stops the build.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from './process.mjs';

/** @typedef {{ name: string, package?: string, about: string, source: string, copyright?: string, licence: string }} Part */

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = '='.repeat(100);

/** The first line of each script, and of the page's. */
export const BANNER =
  "/*! Maze Tac Toe, under the MIT licence. It holds other people's code too. The licences are in NOTICES.txt, in the maze-tac-toe package's dist folder and in the folder that `maze-tac-toe site` writes. */";

/** @param {string[]} path @returns {string} */
const read = (...path) => readFileSync(resolve(ROOT, ...path), 'utf8').trimEnd();

/** @type {Part[]} */
const PARTS = JSON.parse(read('scripts/licences/parts.json'));

/** The folders of the packages that have been bundled so far. @type {Set<string>} */
const bundled = new Set();

/** @type {import('esbuild').Plugin} */
export const noteBundledPackages = {
  name: 'note bundled packages',
  setup(bundler) {
    bundler.initialOptions.metafile = true;
    const from = bundler.initialOptions.absWorkingDir ?? process.cwd();
    bundler.onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) =>
        Object.keys(output.inputs),
      );
      for (const input of inputs) {
        const folder = PACKAGE_FOLDER.exec(input)?.[0];
        if (folder) bundled.add(resolve(from, folder));
      }
    });
  },
};

/** @param {string} title @param {(string | undefined)[]} paragraphs @returns {string} */
function section(title, paragraphs) {
  return [`${RULE}\n${title}\n${RULE}`, ...paragraphs.filter(Boolean)].join('\n\n');
}

/** @param {Part} part @param {string} [title] @returns {string} */
function partNotice({ name, about, source, copyright, licence }, title = name) {
  const lines = about.replace(/(.{1,100})(?: |$)/g, '$1\n');
  return section(title, [
    `${lines}Source: ${source}`,
    copyright,
    read('scripts/licences', licence),
  ]);
}

/** @param {string} folder a package's @returns {string} */
export function packageNotice(folder) {
  const { name, version, license } = JSON.parse(read(folder, 'package.json'));
  const part = PARTS.find((listed) => listed.package === name);
  if (part) return partNotice(part, `${name} ${version}: ${part.name}`);
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0)
    throw new Error(
      `${name} is bundled, but has no licence file. Add its notice to scripts/licences/parts.json.`,
    );
  return section(
    `${name} ${version} (${license})`,
    files.sort().map((file) => read(folder, file)),
  );
}

/** @param {string} folder what the build took from a JDK, if it found one @returns {string[]} */
export function javaNotices(folder) {
  if (!existsSync(folder)) return [];
  const legal = join(folder, 'legal');
  const texts = readdirSync(legal, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(legal, file)).isFile())
    .sort()
    .map((file) => read(legal, file));
  const about = read('scripts/licences/openjdk.txt').replace('{version}', () =>
    read(folder, 'version.txt'),
  );
  // Each of the JDK's modules has a copy of the same licence.
  return [section("OpenJDK: Java's class library and compiler", [about, ...new Set(texts)])];
}

/** It comes after all the bundling. @returns {void} */
export function writeNotices() {
  const ours =
    "This is Maze Tac Toe's own licence. After it come those of other people's work that it holds.";
  const sections = [
    section('Maze Tac Toe', [ours, read('LICENSE')]),
    ...[...bundled].sort().map(packageNotice),
    ...PARTS.filter((part) => !part.package).map((part) => partNotice(part)),
    ...javaNotices(join(ROOT, 'dist/java')),
  ];
  // The mark tells a browser the encoding, which many hosts do not give for a text file.
  writeFileSync(join(ROOT, 'dist/NOTICES.txt'), `\uFEFF${sections.join('\n\n\n')}\n`);
}
