import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import type { run as Run } from 'axe-core';
import { expect } from './fixture';

declare const axe: { run: typeof Run };

const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/**
 * Fails, but lets the test go on, if axe finds a violation in what the page shows now. Pause the game first.
 * Every rule runs in the light theme, and the contrast rule again in the other two.
 */
export async function expectAccessible(page: Page, view: string): Promise<void> {
  const chosen = await wear(page, 'light');
  // The legacy mode needs no second page. It cannot look into frames of other origins, and there are none.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ runOnly: STANDARDS, resultTypes: ['violations'] })
    .analyze();
  const found = violations.map((violation) => ({ theme: 'light', ...violation }));

  for (const theme of ['dark', 'projector']) {
    await wear(page, theme);
    const faint = await page.evaluate(async () => {
      const { violations } = await axe.run({ runOnly: ['color-contrast'], resultTypes: ['violations'] });
      return violations;
    });
    found.push(...faint.map((violation) => ({ theme, ...violation })));
  }
  await wear(page, chosen);

  const lines = found.flatMap(({ theme, id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${theme}, ${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
  expect.soft(lines, `axe on ${view}`).toEqual([]);
}

/** Sets the theme without its menu, which would close whatever is open. Returns the one before. */
function wear(page: Page, theme: string): Promise<string> {
  return page.evaluate((theme) => {
    const { dataset } = document.documentElement;
    const before = dataset.theme ?? '';
    dataset.theme = theme;
    // Text that is fading in has not got its contrast yet.
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
    }
    return before;
  }, theme);
}
