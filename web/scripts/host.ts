import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

export interface Host {
  url: string;
  /** Every file that it has sent. */
  sent: { path: string; bytes: number }[];
  close(): Promise<void>;
}

/** The poorest static host: it compresses nothing, and says nothing of caching. Port 0 is any. */
export async function host(folder: string, port = 0, base = '/'): Promise<Host> {
  const sent: Host['sent'] = [];
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? '', 'http://localhost');
      if (!pathname.startsWith(base)) throw new Error('outside the site');
      const path = pathname.slice(base.length) || 'index.html';
      const body = await readFile(join(folder, normalize(`/${decodeURIComponent(path)}`)));
      sent.push({ path, bytes: body.length });
      response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
      response.end(body);
    } catch {
      response.writeHead(404).end('Not found');
    }
  });
  await new Promise<void>((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', resolve);
  });
  const close = () =>
    new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`, sent, close };
}
