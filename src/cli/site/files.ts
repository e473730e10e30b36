/** All that `serve` offers and `site` writes, except the files that compiler-files.ts lists. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { sep } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { DEFAULT_SEED, homeworkTests, homeworkWorksheet } from '../pack/homework.js';
import { builtFile } from '../page.js';

export type Contents = () => Promise<string | Uint8Array>;

const BUILT_FILES = [
  'NOTICES.txt',
  'page.js.map',
  'maze-tac-toe.js',
  'maze-tac-toe.js.map',
  'lesson.html',
];
const BUILT_FOLDERS = ['compilers', 'docs'];
const JAVA_LICENCES = 'java/legal';

/** The page shows these links. They are added here, since a page that stands alone would break them. */
const READING = {
  'docs/debugging.html': 'Finding your bug',
  'lesson.html': 'Article',
  'docs/lesson-plan.html': 'Lesson plan',
  'worksheet.html': 'Worksheet',
  'homework-tests.zip': 'Homework tests',
};

const NOTICES_LINK = '<link rel="license" href="NOTICES.txt">\n';

function builtIn(folder: string): string[] {
  return readdirSync(builtFile(folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll(sep, '/')}`)
    .filter((path) => statSync(builtFile(path)).isFile());
}

async function pageWithLinks(): Promise<string> {
  const links = Object.entries(READING).map(
    ([path, title]) => `<link rel="help" href="${path}" title="${title}">\n`,
  );
  const page = await readFile(builtFile('index.html'), 'utf8');
  return page.replace('</head>', `${links.join('')}${NOTICES_LINK}</head>`);
}

async function zippedTests(): Promise<Uint8Array> {
  const entries = [...homeworkTests()].map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(entries));
}

/** Each file is listed by its path within the site. */
export function siteFiles(): Map<string, Contents> {
  const built = [...BUILT_FILES, ...BUILT_FOLDERS.flatMap(builtIn)];
  const javaNotices = existsSync(builtFile(JAVA_LICENCES))
    ? ['java/version.txt', ...builtIn(JAVA_LICENCES)]
    : [];
  const copy =
    (path: string): Contents =>
    () =>
      readFile(builtFile(path));
  return new Map<string, Contents>([
    ['index.html', pageWithLinks],
    ['worksheet.html', async () => homeworkWorksheet(DEFAULT_SEED)],
    ['homework-tests.zip', zippedTests],
    ...built.map((path): [string, Contents] => [path, copy(path)]),
    ...javaNotices.map((path): [string, Contents] => [`compilers/${path}`, copy(path)]),
  ]);
}
