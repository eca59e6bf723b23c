import type { Page } from '@playwright/test';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Several fingers at once, each known by a number. Playwright's own touchscreen has only one. */
export async function fingersOn(page: Page) {
  const browser = await page.context().newCDPSession(page);
  const down = new Map<number, { id: number; x: number; y: number }>();
  return {
    /** Puts a finger down, or moves it. */
    async put(id: number, x: number, y: number) {
      const type = down.has(id) ? 'touchMove' : 'touchStart';
      down.set(id, { id, x, y });
      await browser.send('Input.dispatchTouchEvent', { type, touchPoints: [...down.values()] });
      await drawn(page);
    },
    async lift(id: number) {
      const touchPoints = [...down.values()].filter((finger) => finger.id === id);
      down.delete(id);
      await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
      await drawn(page);
    },
  };
}

/** Waits until the stage shows the present. */
export const drawn = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
