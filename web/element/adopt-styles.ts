/** Styles an element. A sheet belongs to one document, so each document gets its own. */
import { ELEMENT_STYLES } from './sheets.js';

const sheets = new WeakMap<Document, CSSStyleSheet>();

export function adoptStyles(root: ShadowRoot): void {
  const page = root.ownerDocument;
  // jsdom adopts no sheets, and draws nothing.
  if (!page.defaultView || !page.adoptedStyleSheets) return;
  let sheet = sheets.get(page);
  if (!sheet) {
    sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(ELEMENT_STYLES.join('\n'));
    sheets.set(page, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
}
