import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { badFlag } from '../flags.js';
import type { Offer } from './offer.js';
import { PAGE, type Resource } from './site.js';

const HOST = '127.0.0.1';
const LEVEL = '/level.polku';
const MOST_PORTS_TRIED = 100;
export const LAST_PORT = 65_535;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': POLICY,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

const DOWNLOAD_HEADERS = {
  'Content-Type': 'application/octet-stream',
  'Content-Disposition': 'attachment',
  'Content-Security-Policy': "default-src 'none'; sandbox",
};

export interface StudioOptions {
  site: ReadonlyMap<string, Resource>;
  /** 0 takes any free one. */
  port: number;
  /** Whether to try the ports after a busy one. */
  canMove?: boolean;
  /** Reads the level as it is on the disk now. It is called for each load of the page. */
  offer?: () => Promise<Offer>;
}

export interface StudioServer {
  port: number;
  url: string;
  close(): Promise<void>;
}

export async function serveStudio({
  site,
  port: wanted,
  canMove = false,
  offer,
}: StudioOptions): Promise<StudioServer> {
  const resources = new Map(site);
  const find = async (path: string): Promise<Resource | undefined> => {
    const resource = resources.get(path);
    if (path !== PAGE || !resource || !offer) return resource;
    const { content, ...announced } = await offer();
    resources.set(LEVEL, { content });
    return withAnnouncement(resource, { ...announced, url: `.${LEVEL}` });
  };
  const server = createServer((request, response) => {
    answer(request, response, find).catch(() => refuse(response, 500, 'The level could not be read.'));
  });
  const port = await listen(server, wanted, canMove);
  const close = async (): Promise<void> => {
    server.close().closeAllConnections();
    await once(server, 'close');
  };
  return { port, url: `http://${HOST}:${port}/`, close };
}

async function listen(server: Server, first: number, canMove: boolean): Promise<number> {
  const last = canMove ? Math.min(first + MOST_PORTS_TRIED - 1, LAST_PORT) : first;
  for (let port = first; ; port++) {
    try {
      await once(server.listen(port, HOST), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      const problem = { EADDRINUSE: 'is in use', EACCES: 'is not allowed' }[code];
      if (!problem) throw badFlag(`The studio cannot be served: ${message}.`);
      if (port === last) throw badFlag(`Port ${port} ${problem}. Choose another with --port.`);
    }
  }
}

async function answer(
  { method, url = '', headers, socket }: IncomingMessage,
  response: ServerResponse,
  find: (path: string) => Promise<Resource | undefined>,
): Promise<void> {
  // A site whose name has been pointed at this machine would otherwise count as the studio's own origin.
  const host = /^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/i.exec(headers.host ?? '');
  if (!host || Number(host.at(1) ?? 80) !== socket.localPort)
    refuse(response, 403, 'The studio answers only to its own address.');
  else if (method !== 'GET' && method !== 'HEAD')
    refuse(response.setHeader('Allow', 'GET, HEAD'), 405, 'Only GET and HEAD are allowed.');
  else {
    const [path] = url.split('?');
    const resource = await find(path === '/' ? PAGE : path);
    if (resource) send(response, 200, resource);
    else refuse(response, 404, 'There is no such file.');
  }
}

/** A page with no such tag, as on a static site, asks for no level. */
function withAnnouncement({ content, type }: Resource, announced: object): Resource {
  const tag = `<meta name="polku-file" content="${encodeURIComponent(JSON.stringify(announced))}" />`;
  return {
    type,
    content: Buffer.from(content)
      .toString()
      .replace('</head>', () => `${tag}</head>`),
  };
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  send(response, status, { content: `${reason}\n`, type: 'text/plain; charset=utf-8' });
}

function send(response: ServerResponse, status: number, { content, type }: Resource): void {
  const kind = type ? { 'Content-Type': type } : DOWNLOAD_HEADERS;
  response
    .writeHead(status, { ...HEADERS, ...kind, 'Content-Length': Buffer.byteLength(content) })
    .end(content);
}
