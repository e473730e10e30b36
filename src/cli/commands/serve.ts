import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import {
  createServer,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import type { Command } from 'commander';
import { wholeNumber } from '../../messages/error.js';
import {
  type Compilers,
  compilerIndex,
  installedCompilers,
  missingCompilers,
} from '../compilers.js';
import { wholeNumberOption } from '../input.js';
import { type Contents, siteFiles } from '../site/files.js';
import { describeSystemError, print, tell, UsageError } from '../terminal.js';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 8025;
const ANY_PORT = 0;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
};

interface Route {
  readonly read: Contents;
  readonly headers?: OutgoingHttpHeaders;
}

type Routes = ReadonlyMap<string, Route>;

/** All that is served. No part of a request ever becomes a path. */
function routes(compilers: Compilers): Routes {
  // An element on another origin may name this folder in its `compilers` attribute.
  const shared = { 'Access-Control-Allow-Origin': '*' };
  const lasting = { ...shared, 'Cache-Control': 'max-age=31536000, immutable' };
  return new Map<string, Route>([
    ...[...siteFiles()].map(([path, read]): [string, Route] => [
      `/${path}`,
      { read, headers: path.startsWith('compilers/') ? shared : {} },
    ]),
    ['/compilers/index.json', { read: async () => compilerIndex(compilers), headers: shared }],
    ...Object.values(compilers)
      .flat()
      .map(({ path, source }): [string, Route] => [
        `/compilers/${path}`,
        { read: () => readFile(source), headers: lasting },
      ]),
  ]);
}

async function answer(
  served: Routes,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const send = (status: number, body: string | Uint8Array, headers?: OutgoingHttpHeaders): void => {
    response.writeHead(status, {
      'Content-Type': 'text/plain; charset=utf-8',
      'Content-Length': Buffer.byteLength(body),
      'X-Content-Type-Options': 'nosniff',
      'Cache-Control': 'no-cache',
      Allow: 'GET, HEAD',
      ...headers,
    });
    response.end(body);
  };
  const path = request.url?.split('?')[0]?.replace(/^\/$/, '/index.html') ?? '';
  const route = served.get(path);
  if (!route) return send(404, 'Not found\n');
  if (request.method !== 'GET' && request.method !== 'HEAD')
    return send(405, 'Method not allowed\n');
  const body = await route.read().catch(() => undefined);
  const type = TYPES[extname(path)] ?? 'application/octet-stream';
  return body
    ? send(200, body, { 'Content-Type': type, ...route.headers })
    : send(503, 'The page is not built. Run npm run build.\n');
}

async function listen(served: Routes, port: number): Promise<Server> {
  const server = createServer((...exchange) => answer(served, ...exchange)).listen(port, HOST);
  await once(server, 'listening');
  return server;
}

async function start(served: Routes, port: number | undefined): Promise<Server> {
  try {
    return await listen(served, port ?? DEFAULT_PORT);
  } catch (error) {
    const reason = describeSystemError(error);
    if (port !== undefined)
      throw new UsageError(`Cannot serve on port ${port}: ${reason}. Try another --port.`);
    tell(`Port ${DEFAULT_PORT} is busy, so another is used.`);
    return listen(served, ANY_PORT);
  }
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the site on this computer')
    .option(
      '--port <n>',
      `the port; 0 for any free one (default: ${DEFAULT_PORT}, if it is free)`,
      wholeNumberOption,
    )
    .action(async ({ port }: { port?: number }) => {
      const compilers = installedCompilers();
      const server = await start(
        routes(compilers),
        port === undefined ? port : wholeNumber('port', port, 0, 65535),
      );
      print(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
      tell('Open that address in a browser. Ctrl-C stops the server.');
      const missing = missingCompilers(compilers);
      if (missing)
        tell(`${missing.advice}
  ${missing.command}
Without them, the Debug view cannot check those programs.`);
    });
}
