import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { LICENCES } from './licences.ts';
import { withPolicy } from './policy.ts';

/** Builds the whole playground as one file beside the site. It runs from disk and in a sandboxed frame. */
export function singleFile(fileName: string): Plugin {
  return {
    name: 'single-file',
    enforce: 'post',
    config: () => ({
      build: {
        assetsInlineLimit: () => true,
        chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
        copyPublicDir: false,
        cssCodeSplit: false,
        emptyOutDir: false,
        modulePreload: false,
        rolldownOptions: { output: { codeSplitting: false } },
      },
    }),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const { publicDir } = this.environment.config;
        const source = inline((path) => take(bundle, path) ?? readFileSync(join(publicDir, path), 'utf8'));
        const leftOver = Object.keys(bundle);
        if (leftOver.length > 0) this.error(`${fileName} would depend on ${leftOver.join(', ')}`);
        this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}

/** Removes a file from the bundle and returns its text. */
function take(bundle: Rolldown.OutputBundle, path: string): string | undefined {
  const file = bundle[path];
  if (!file) return undefined;
  delete bundle[path];
  return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
}

function inline(read: (path: string) => string): string {
  const references =
    /<script( type="module")?[^>]* src="\.\/(.+?)"><\/script>|<link rel="stylesheet"[^>]* href="\.\/(.+?)">/g;
  const notices = read(LICENCES).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const page = read('index.html').replace(
    '</body>',
    (end) => `<template id="licences">${notices}</template>${end}`,
  );
  const html = page.replace(references, (_tag, type = '', script?: string, style = '') =>
    script ? `<script${type}>${survivingHtml(read(script))}</script>` : `<style>${read(style)}</style>`,
  );
  return withPolicy(html, 'single file');
}

/** Escapes what an HTML parser would change, which breaks the hash, or would take for the script's end. */
function survivingHtml(script: string): string {
  return script
    .replaceAll('\r\n', '\n')
    .replaceAll('\0', '\\x00')
    .replace(/<(?=\/script|!--)/gi, '\\x3C');
}
