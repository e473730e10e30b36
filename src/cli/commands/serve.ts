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
  COMPILERS,
  type CompilerFile,
  compilerIndex,
  installedCompilers,
  WORKERS,
} from '../compilers.js';
import { wholeNumberOption } from '../input.js';
import { builtFile } from '../page.js';
import { describeSystemError, print, tell, UsageError } from '../terminal.js';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 8025;
const ANY_PORT = 0;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
};

interface Route {
  readonly read: () => Promise<Buffer | string>;
  readonly headers?: OutgoingHttpHeaders;
}

type Routes = ReadonlyMap<string, Route>;

/** All that is served. No part of a request ever becomes a path. */
function routes(compilers: Record<string, CompilerFile[]>): Routes {
  const built = (name: string) => () => readFile(builtFile(name));
  // An element on another origin may name this folder in its `compilers` attribute.
  const shared = { 'Access-Control-Allow-Origin': '*' };
  const lasting = { ...shared, 'Cache-Control': 'max-age=31536000, immutable' };
  return new Map<string, Route>([
    // The one header that a page can read of its own response. It then links to the lesson.
    ['/index.html', { read: built('index.html'), headers: { 'Server-Timing': 'lesson' } }],
    ['/lesson.html', { read: built('lesson.html') }],
    ['/maze-tac-toe.js', { read: built('maze-tac-toe.js') }],
    ['/compilers/index.json', { read: async () => compilerIndex(compilers), headers: shared }],
    ...WORKERS.map((name): [string, Route] => [
      `/compilers/${name}`,
      { read: built(`compilers/${name}`), headers: shared },
    ]),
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
  const send = (status: number, body: string | Buffer, headers?: OutgoingHttpHeaders): void => {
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

function tellHowToInstall(installed: readonly string[]): void {
  const missing = Object.entries(COMPILERS).flatMap(([name, compiler]) =>
    installed.includes(name) ? [] : [compiler],
  );
  if (missing.length === 0) return;
  const languages = missing.map((compiler) => compiler.languages).join(', and ');
  const packages = missing.map((compiler) => `${compiler.package}@${compiler.version}`).join(' ');
  tell(`To run ${languages} in the page, install the compilers where maze-tac-toe is installed
(with -g if it is global), and serve again:
  npm install ${packages}
Without them, the Debug view gives students a file to run in their own IDE.`);
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description("serve the page, the lesson and the element's script on this computer")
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
      tellHowToInstall(Object.keys(compilers));
    });
}
