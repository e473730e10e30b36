/** Styles an element. A sheet belongs to one document, so each document gets its own. */
import gathered from 'element-styles';
import { THEME_STYLES } from '../draw/theme.js';
import controls from '../widgets/controls.css';
import tokens from './tokens.css';

/** The page around the element uses these too. */
export const SHARED_STYLES: readonly string[] = [THEME_STYLES, tokens, controls];

const sheets = new WeakMap<Document, CSSStyleSheet>();

export function adoptStyles(root: ShadowRoot): void {
  const page = root.ownerDocument;
  // jsdom adopts no sheets, and draws nothing.
  if (!page.defaultView || !page.adoptedStyleSheets) return;
  let sheet = sheets.get(page);
  if (!sheet) {
    sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync([...SHARED_STYLES, gathered].join('\n'));
    sheets.set(page, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
}
