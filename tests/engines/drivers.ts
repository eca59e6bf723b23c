// Playwright drives only its own builds of Firefox and WebKit. WebDriver drives the ones that people install.

import { WebDriver } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';

export async function startFirefox({ webGl = true } = {}): Promise<WebDriver> {
  const options = new firefox.Options().setBinary(setting('REGROUP_FIREFOX'));
  // It would not use a graphics driver that draws in software.
  options.setPreference(webGl ? 'webgl.force-enabled' : 'webgl.disabled', true);
  const service = new firefox.ServiceBuilder(setting('REGROUP_GECKODRIVER')).build();
  return firefox.Driver.createSession(options, service);
}

export async function startWebKit(): Promise<WebDriver> {
  const port = await findFreePort();
  const service = new DriverService(setting('REGROUP_WEBKIT_DRIVER'), {
    port,
    args: [`--port=${port}`],
    loopback: true,
  });
  const executor = new Executor(new HttpClient(await service.start()));
  return WebDriver.createSession(executor, {}, () => service.kill());
}

function setting(name: string): string {
  const path = process.env[name];
  if (!path) throw new Error(`${name} is not set: run the tests through \`cargo xtask\``);
  return path;
}
