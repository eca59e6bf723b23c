import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import { visit } from './playground';

export interface Download {
  name: string;
  /** Thousands of bytes, gzipped as a host does by default. */
  kilobytes: number;
}

/** Opens the page, and gives every file that it has fetched by the time that it asks for no more. */
export async function firstScreen(page: Page): Promise<Download[]> {
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  await visit(page, './');
  // The network may fall idle while the module is unpacked, before any text asks for the font.
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
  });
  await page.waitForLoadState('networkidle');

  const addresses = new Set(responses.map((response) => response.url()));
  const weigh = async (address: string) => ({
    name: address.split('/').at(-1) || 'index.html',
    kilobytes: gzipSync(await (await page.request.get(address)).body()).length / 1000,
  });
  return Promise.all([...addresses].filter((address) => address.startsWith('http')).map(weigh));
}

export function total(downloads: Download[]): number {
  return Math.round(downloads.reduce((sum, { kilobytes }) => sum + kilobytes, 0));
}
