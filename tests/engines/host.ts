import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';

const DIST = new URL('../../www/dist/', import.meta.url);
const FOLDER = encodeURI('/~teacher/AI class/żółw/');
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves the built site as the plainest host would: from a deep folder, and knowing only three types of file. */
export async function host() {
  const missing: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://host');
    const file = pathname.slice(FOLDER.length) || 'index.html';
    const body = pathname.startsWith(FOLDER) && (await readFile(new URL(`./${file}`, DIST)).catch(() => {}));
    if (body)
      response.setHeader('Content-Type', TYPES[extname(file)] ?? 'application/octet-stream').end(body);
    else response.writeHead(404).end(() => missing.push(pathname));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    /** The paths that were asked for in vain. */
    missing,
    close: () => server.close().closeAllConnections(),
  };
}
