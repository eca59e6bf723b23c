// Two people who each work the page in one way only.

import type { Locator } from '@playwright/test';

export interface Hands {
  press(control: Locator): Promise<void>;
  type(field: Locator, text: string): Promise<void>;
  choose(list: Locator, label: string): Promise<void>;
}

const MOST_TABS = 60;

export const keyboard: Hands = {
  async press(control) {
    await tabTo(control);
    await control.page().keyboard.press('Space');
  },
  async type(field, text) {
    await tabTo(field);
    await field.page().keyboard.insertText(text);
  },
  async choose(list, label) {
    await tabTo(list);
    const { keyboard } = list.page();
    await keyboard.press('Home');
    const labels = await list.getByRole('option').allTextContents();
    for (const _ of labels.slice(0, labels.indexOf(label))) await keyboard.press('ArrowDown');
  },
};

export const touch: Hands = {
  press: (control) => control.tap(),
  async type(field, text) {
    await field.tap();
    await field.page().keyboard.insertText(text);
  },
  // The list that a phone opens is no part of the page.
  async choose(list, label) {
    await list.selectOption({ label });
  },
};

/** Tabs forward or back, whichever way the control lies. */
async function tabTo(control: Locator): Promise<void> {
  for (let tabs = 0; tabs < MOST_TABS; tabs += 1) {
    const key = await control.evaluate((control) => {
      const { activeElement: focused } = document;
      if (focused === control) return undefined;
      const isBehind = focused && focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING;
      return isBehind ? 'Shift+Tab' : 'Tab';
    });
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`Tab does not reach ${control}`);
}
