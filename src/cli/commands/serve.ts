import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { wholeNumber } from '../../messages/error.js';
import { wholeNumberOption } from '../input.js';
import { builtFile } from '../page.js';
import { describeSystemError, print, tell, UsageError } from '../terminal.js';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 8025;
const ANY_PORT = 0;

const PAGE = { file: builtFile('index.html'), type: 'text/html' };
/** All that is served. No part of a request ever becomes a path. */
const ROUTES = new Map([
  ['/', PAGE],
  ['/index.html', PAGE],
  ['/maze-tac-toe.js', { file: builtFile('maze-tac-toe.js'), type: 'text/javascript' }],
]);

async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const send = (status: number, body: string | Buffer, type = 'text/plain'): void => {
    response.writeHead(status, {
      'Content-Type': `${type}; charset=utf-8`,
      'X-Content-Type-Options': 'nosniff',
      'Cache-Control': 'no-cache',
      Allow: 'GET, HEAD',
    });
    response.end(body);
  };
  const route = ROUTES.get(request.url?.split('?')[0] ?? '');
  if (!route) return send(404, 'Not found\n');
  if (request.method !== 'GET' && request.method !== 'HEAD')
    return send(405, 'Method not allowed\n');
  const body = await readFile(route.file).catch(() => undefined);
  return body
    ? send(200, body, route.type)
    : send(503, 'The page is not built. Run npm run build.\n');
}

async function listen(port: number): Promise<Server> {
  const server = createServer(answer).listen(port, HOST);
  await once(server, 'listening');
  return server;
}

async function start(port: number | undefined): Promise<Server> {
  try {
    return await listen(port ?? DEFAULT_PORT);
  } catch (error) {
    const reason = describeSystemError(error);
    if (port !== undefined)
      throw new UsageError(`Cannot serve on port ${port}: ${reason}. Try another --port.`);
    tell(`Port ${DEFAULT_PORT} is busy, so another is used.`);
    return listen(ANY_PORT);
  }
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description("serve the page and the element's script on this computer")
    .option(
      '--port <n>',
      `the port; 0 for any free one (default: ${DEFAULT_PORT}, if it is free)`,
      wholeNumberOption,
    )
    .action(async ({ port }: { port?: number }) => {
      const server = await start(port === undefined ? port : wholeNumber('port', port, 0, 65535));
      print(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
      tell('Open that address in a browser. Ctrl-C stops the server.');
    });
}
