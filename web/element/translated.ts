/**
 * A browser's translator swaps text nodes for elements. Lit takes such an element for its own text
 * node, and writes each new value to its `data`, where nothing shows. This puts the new text in its
 * place, for the translator to find again.
 */
export function thawTranslatedText(root: ParentNode): void {
  // Most elements are shapes and tiles, which are empty.
  for (const element of root.querySelectorAll(':not(:empty)')) {
    if (Object.hasOwn(element, 'data')) element.replaceWith(String(Reflect.get(element, 'data')));
  }
}
