import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Adds the content security policy to the site. The development server needs inline styles, so it has none. */
export function securityPolicy(): Plugin {
  return {
    name: 'security-policy',
    apply: 'build',
    transformIndexHtml: (html) => withPolicy(html, 'site'),
  };
}

/** The page may reach no other origin, and may run no code but its own: its files, and what it holds inline. */
export function withPolicy(html: string, build: 'site' | 'single file'): string {
  const inline = [...html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)];
  const own = (tag: string) => {
    const texts = inline.flatMap(([, name, text]) => (name === tag && text ? [text] : []));
    const hashes = texts.map((text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`);
    return (build === 'site' ? ["'self'", ...hashes] : hashes).join(' ');
  };
  const assets = build === 'site' ? "'self'" : 'data:';
  const policy = [
    "default-src 'none'",
    `script-src ${own('script')} 'wasm-unsafe-eval'`,
    `style-src ${own('style')}`,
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
