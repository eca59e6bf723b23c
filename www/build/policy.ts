import type { Plugin } from 'vite';

interface Sources {
  scripts: string;
  styles: string;
  /** The module, fonts and images. */
  assets: string;
}

/** Adds the content security policy to the site. The development server needs inline styles, so it has none. */
export function securityPolicy(): Plugin {
  return {
    name: 'security-policy',
    apply: 'build',
    transformIndexHtml: (html) => withPolicy(html, { scripts: "'self'", styles: "'self'", assets: "'self'" }),
  };
}

/** The page may reach no other origin, and may run no code but its own. */
export function withPolicy(html: string, { scripts, styles, assets }: Sources): string {
  const policy = [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `style-src ${styles}`,
    `connect-src ${assets}`,
    `img-src ${assets} data:`,
    `font-src ${assets}`,
    "worker-src 'self' blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return html.replace(
    /<meta charset[^>]*>/,
    (charset) => `${charset}\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );
}
