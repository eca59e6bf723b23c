import type { Page } from '@playwright/test';
import { expectAccessible } from './axe';
import { expect, test } from './fixture';
import { TOURS } from './tours';

test.use({ reducedMotion: 'reduce' });

/** What reaches past the window's sides, other than the picture and what scrolls sideways by itself. */
function overhangs(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const scrolls = (box: Element | null): boolean =>
      box !== null &&
      (box.matches('[role="application"], .cm-scroller, :has(> table, > svg[role="img"])') ||
        scrolls(box.parentElement));
    const sticksOut = (box: Element) => {
      const { left, right, width } = box.getBoundingClientRect();
      return (
        width > 1 &&
        (left < -1 || right > innerWidth + 1) &&
        box.checkVisibility({ visibilityProperty: true })
      );
    };
    const parts = document.querySelectorAll('button, input, select, textarea, a, p, h2, h3, li, label');
    const out = [...parts].filter((part) => sticksOut(part) && !scrolls(part));
    if (document.documentElement.scrollWidth > innerWidth) out.push(document.documentElement);
    return out.map((part) => part.outerHTML.slice(0, 120));
  });
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`axe, reduced motion and a width of 320 pixels: ${name}`, async ({ page }) => {
    const wide = page.viewportSize() ?? { width: 0, height: 0 };
    await tour(page, async (view) => {
      await expect(page.getByText('Loading…')).toHaveCount(0);
      expect.soft(await page.evaluate(() => document.getAnimations().length), `motion in ${view}`).toBe(0);
      await expectAccessible(page, view);
      await page.setViewportSize({ width: 320, height: 568 });
      await expect
        .configure({ soft: true, timeout: 3000 })
        .poll(() => overhangs(page), view)
        .toEqual([]);
      await page.setViewportSize(wide);
    });
  });
}
