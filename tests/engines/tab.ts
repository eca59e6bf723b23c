import { expect } from '@playwright/test';
import { By, Key, type WebDriver, type WebElement } from 'selenium-webdriver';
import sharp from 'sharp';

/** A browser's one tab, with the few verbs that the flows need. Each waits for what it acts on. */
export class Tab {
  readonly driver: WebDriver;
  readonly #site: string;
  readonly #complaints: string[] = [];

  constructor(driver: WebDriver, site: string) {
    this.driver = driver;
    this.#site = site;
  }

  /** Loads the page anew, even if only the address's fragment differs. */
  async visit(address: string): Promise<void> {
    await this.#collectComplaints();
    await this.driver.get('about:blank');
    await this.driver.get(new URL(address, this.#site).href);
    await this.#arrive();
  }

  async reload(): Promise<void> {
    await this.#collectComplaints();
    await this.driver.navigate().refresh();
    await this.#arrive();
  }

  /** Calls a member of `window.regroup`. */
  call<Name extends Exclude<keyof typeof regroup, 'ready'>>(
    name: Name,
    ...args: Parameters<(typeof regroup)[Name]>
  ): Promise<Awaited<ReturnType<(typeof regroup)[Name]>>> {
    // As text, since drivers differ in how they pass null and large results.
    const script = 'return regroup[arguments[0]](...arguments[1]).then((it) => JSON.stringify(it ?? null))';
    return this.driver.executeScript<string>(script, name, args).then(JSON.parse);
  }

  /** The first visible element that a CSS selector matches, and whose label or text starts with `name`. */
  async find(selector: string, name = ''): Promise<WebElement> {
    const look = (selector: string, name: string) =>
      [...document.querySelectorAll(selector)].find(
        (element) =>
          element.checkVisibility({ visibilityProperty: true }) &&
          (element.ariaLabel ?? element.textContent).trim().startsWith(name),
      );
    const found = () => this.driver.executeScript<WebElement>(look, selector, name);
    return this.driver.wait(found, 20_000, `there is no ${selector} called "${name}"`, 50);
  }

  async press(name: string): Promise<void> {
    await (await this.find('button:enabled', name)).click();
  }

  async fill(selector: string, name: string, text: string): Promise<void> {
    const field = await this.find(selector, name);
    await this.driver.executeScript((field: HTMLInputElement) => field.select(), field);
    await field.sendKeys(text, Key.ENTER);
  }

  /** Picks the option that has this value, in whichever list offers it. */
  async choose(value: string): Promise<void> {
    const option = `option[value="${value}"]`;
    await (await this.find(`select:has(${option})`)).findElement(By.css(option)).click();
  }

  async shows(text: string | RegExp, selector = 'body'): Promise<void> {
    const read = (selector: string) => document.querySelector(selector)?.textContent ?? '';
    await expect.poll(() => this.driver.executeScript(read, selector)).toMatch(text);
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.driver.takeScreenshot(), 'base64');
  }

  /** How many of the window's pixels have this red, green and blue. */
  async pixels(...colour: number[]): Promise<number> {
    const data = await sharp(await this.screenshot())
      .removeAlpha()
      .raw()
      .toBuffer();
    let count = 0;
    for (let at = 0; at < data.length; at += 3)
      if (colour.every((it, part) => data[at + part] === it)) count++;
    return count;
  }

  /** The errors, warnings and breaches of the security policy since this was last called. */
  async takeComplaints(): Promise<string[]> {
    await this.#collectComplaints();
    return this.#complaints.splice(0);
  }

  async #arrive(): Promise<void> {
    await this.driver.executeScript(() => {
      const complaints: string[] = [];
      const complain = (...parts: unknown[]) => complaints.push(parts.join(' '));
      Object.assign(window, { complaints });
      Object.assign(console, { warn: complain, error: complain });
      addEventListener('error', (event) => complain(event.message));
      addEventListener('unhandledrejection', (event) => complain(event.reason));
      addEventListener('securitypolicyviolation', (event) =>
        complain(event.violatedDirective, event.blockedURI),
      );
      return regroup.ready;
    });
  }

  async #collectComplaints(): Promise<void> {
    this.#complaints.push(
      ...(await this.driver.executeScript<string[]>('return window.complaints?.splice(0) ?? []')),
    );
  }
}
