// docs/ as web pages, for the site.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { ROOT } from './process.mjs';

const [FROM, TO] = [join(ROOT, 'docs'), join(ROOT, 'dist/docs')];
const FIRST_IN_MENU = [
  'setup.md',
  'embedding.md',
  'element.md',
  'command.md',
  'api.md',
  'format.md',
];

/** @param {string} href as in a doc @returns {string | undefined} its address on the site, if it has one */
function addressOf(href) {
  if (/^(https?:|#)/.test(href)) return href;
  if (href === '../examples/lesson.html') return '../lesson.html';
  return /^[\w-]+\.md(#|$)/.test(href) ? href.replace('.md', '.html') : undefined;
}

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === 'image') cpSync(join(FROM, token.href), join(TO, token.href));
    if (token.type === 'link') token.href = addressOf(token.href) ?? '';
  },
  renderer: {
    // A link into the project's source keeps only its words.
    link({ href, tokens }) {
      return href ? false : this.parser.parseInline(tokens);
    },
  },
});

/** @typedef {{ address: string, title: string, body: string }} Page */

/** @param {string} name a file in docs/ @returns {Page} */
function pageOf(name) {
  const body = markdown
    .parse(readFileSync(join(FROM, name), 'utf8'), { async: false })
    // These may scroll sideways, so the keyboard has to reach them.
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  const title = /<h1.*?>(.*)<\/h1>/.exec(body)?.[1]?.replace(/<.*?>/g, '') ?? name;
  return { address: name.replace(/md$/, 'html'), title, body };
}

/** @returns {void} */
export function writeManual() {
  const read = (/** @type {string} */ name) =>
    readFileSync(join(ROOT, 'scripts/manual', name), 'utf8');
  const template = read('page.html');
  const names = readdirSync(FROM).filter((name) => name.endsWith('.md'));
  const pages = [...new Set([...FIRST_IN_MENU, ...names.sort()])].map(pageOf);
  // The template has the pages for students and coaches. Every other page follows by itself.
  const menu = pages
    .filter(({ address }) => !template.includes(`href="${address}"`))
    .map(({ address, title }) => `<a href="${address}">${title}</a>`)
    .join('\n');
  mkdirSync(TO);
  writeFileSync(join(TO, 'manual.css'), read('manual.css'));
  for (const { address, title, body } of pages) {
    const page = template
      .replace('{menu}', () => menu)
      .replace(`href="${address}"`, '$& aria-current="page"')
      .replace('{title}', () => title)
      .replace('{body}', () => body);
    writeFileSync(join(TO, address), page);
  }
}
