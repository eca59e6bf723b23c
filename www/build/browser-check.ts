import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Plugin, transformWithOxc } from 'vite';

const SOURCE = fileURLToPath(new URL('../src/app/browser-check.ts', import.meta.url));

/** Puts the check for an old browser into the page itself, apart from the bundle, which such a browser cannot parse. */
export function browserCheck(): Plugin {
  return {
    name: 'browser-check',
    async transformIndexHtml() {
      const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), SOURCE);
      return [{ tag: 'script', children: code, injectTo: 'body' }];
    },
  };
}
