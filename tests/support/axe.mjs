import axe from 'axe-core';

/** The rules whose outcome depends on the colour scheme. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** What axe finds in light colours, and then in dark ones. */
export async function axeViolations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found = [];
  for (const [colorScheme, runOnly] of [['light'], ['dark', COLOUR_RULES]]) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const violations = await page.evaluate(
      async (options) => (await window.axe.run(options)).violations,
      { resultTypes: ['violations'], ...(runOnly && { runOnly }) },
    );
    for (const { id, nodes } of violations)
      found.push(...nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`));
  }
  return found;
}
