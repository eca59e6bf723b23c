import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

// For the page's logic that needs no browser and no module. Run them with `npm run unit`.
export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  cacheDir: '../../target/unit-tests',
  plugins: [svelte({ configFile: false })],
  resolve: { alias: { '@': fileURLToPath(new URL('../../www/src', import.meta.url)) } },
});
