import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { securityPolicy } from './build/policy.ts';
import { singleFile } from './build/single-file.ts';

export default defineConfig(({ mode }) => ({
  // Relative, so that the site works under any path.
  base: './',
  appType: 'mpa',
  envPrefix: 'REGROUP_PUBLIC_',
  plugins: [svelte(), mode === 'single-file' ? singleFile('regroup.html') : securityPolicy()],
  // The site's policy allows `data:` addresses for images only.
  build: { assetsInlineLimit: (file) => file.endsWith('.svg'), chunkSizeWarningLimit: 1000 },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
}));
