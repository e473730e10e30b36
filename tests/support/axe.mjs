import { AxeBuilder } from '@axe-core/playwright';

/** Our pages have no frames, so axe needs no second page; nor do we need the details of what passes. */
export async function axeViolations(page) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  return (await axe.analyze()).violations;
}
