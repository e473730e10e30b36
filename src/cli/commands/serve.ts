import { once } from 'node:events';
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
import { installedCompilers, missingCompilers } from '../compilers.js';
import { wholeNumberOption } from '../input.js';
import { type CompilerFiles, compilerFiles, indexOf } from '../site/compiler-files.js';
import { type Contents, siteFiles } from '../site/files.js';
import { describeSystemError, print, tell, UsageError } from '../terminal.js';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 8025;
const ANY_PORT = 0;
const COMPILERS_FOLDER = 'compilers/';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
};

/** Finds the file at a path. It only looks in lists, so no request ever names a file on the disk. */
type Served = (path: string) => Promise<Contents | undefined>;

/** The compilers may take some seconds to get ready, and only requests for them wait for that. */
function servedWith(compilers: Promise<CompilerFiles>): Served {
  const files = siteFiles();
  return async (path) => {
    if (files.has(path) || !path.startsWith(COMPILERS_FOLDER)) return files.get(path);
    const [name, ready] = [path.slice(COMPILERS_FOLDER.length), await compilers];
    if (name === 'index.json') return async () => indexOf(ready);
    return Object.values(ready)
      .flat()
      .find((file) => file.path === name)?.read;
  };
}

async function answer(
  served: Served,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const path = request.url?.split('?')[0]?.slice(1) || 'index.html';
  const send = (status: number, body: string | Uint8Array, headers?: OutgoingHttpHeaders): void => {
    response.writeHead(status, {
      'Content-Type': 'text/plain; charset=utf-8',
      'Content-Length': Buffer.byteLength(body),
      'X-Content-Type-Options': 'nosniff',
      'Cache-Control': 'no-cache',
      Allow: 'GET, HEAD',
      // A sandboxed frame, or an element on another origin, may fetch the compilers.
      ...(path.startsWith(COMPILERS_FOLDER) && { 'Access-Control-Allow-Origin': '*' }),
      ...headers,
    });
    response.end(body);
  };
  const read = await served(path);
  if (!read) return send(404, 'Not found\n');
  if (request.method !== 'GET' && request.method !== 'HEAD')
    return send(405, 'Method not allowed\n');
  const body = await read().catch(() => undefined);
  const type = TYPES[extname(path)] ?? 'application/octet-stream';
  return body
    ? send(200, body, { 'Content-Type': type })
    : send(503, 'The page is not built. Run npm run build.\n');
}

async function listen(served: Served, port: number): Promise<Server> {
  const server = createServer((...exchange) => answer(served, ...exchange)).listen(port, HOST);
  await once(server, 'listening');
  return server;
}

async function start(served: Served, port: number | undefined): Promise<Server> {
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
      const installed = installedCompilers();
      const wanted = port === undefined ? port : wholeNumber('port', port, 0, 65535);
      const server = await start(servedWith(compilerFiles(installed)), wanted);
      print(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
      tell('Open that address in a browser. Ctrl-C stops the server.');
      const missing = missingCompilers(installed);
      if (missing)
        tell(`${missing.advice}
  ${missing.command}
Without them, the Debug view cannot check those programs.`);
    });
}
