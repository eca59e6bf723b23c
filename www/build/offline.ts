import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Plugin, transformWithOxc } from 'vite';

/** Writes the service worker beside the site, with the list of the site's files in it. */
export function offline(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const { root, publicDir } = this.environment.config;
        const path = join(root, 'src/platform/service-worker.ts');
        const { code } = await transformWithOxc(readFileSync(path, 'utf8'), path);
        const files = [...Object.keys(bundle), 'gl.js'].sort();
        // The other files' names change with their content.
        const page = bundle['index.html'];
        const name = createHash('sha256')
          .update(files.join())
          .update(page?.type === 'asset' ? page.source : this.error('the site has no page'))
          .update(readFileSync(join(publicDir, 'gl.js')))
          .digest('hex')
          .slice(0, 12);
        // Not every browser takes a module as a service worker.
        const script = code.replace('export {};', '');
        const source = `const BUILD = ${JSON.stringify({ files, name })};\n${script}`;
        this.emitFile({ type: 'asset', fileName: 'offline.js', source });
      },
    },
  };
}
