// docs/ as web pages, for the site.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { ROOT } from './process.mjs';

const [FROM, TO] = [join(ROOT, 'docs'), join(ROOT, 'dist/docs')];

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

/** @returns {void} */
export function writeManual() {
  const read = (/** @type {string} */ name) =>
    readFileSync(join(ROOT, 'scripts/manual', name), 'utf8');
  mkdirSync(TO);
  writeFileSync(join(TO, 'manual.css'), read('manual.css'));
  for (const name of readdirSync(FROM).filter((entry) => entry.endsWith('.md'))) {
    const body = markdown
      .parse(readFileSync(join(FROM, name), 'utf8'), { async: false })
      // These may scroll sideways, so the keyboard has to reach them.
      .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
    const title = /<h1.*?>(.*)<\/h1>/.exec(body)?.[1]?.replace(/<.*?>/g, '') ?? name;
    const page = read('page.html')
      .replace('{title}', () => title)
      .replace('{body}', () => body);
    writeFileSync(join(TO, name.replace(/md$/, 'html')), page);
  }
}
