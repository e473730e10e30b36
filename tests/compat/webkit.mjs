// WebKitGTK on a screen of its own, through WebDriver. Playwright drives only its own build of WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function send(method, url, body) {
  const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Opens a page until the test ends, and returns a way to call a function in it. */
export async function openInWebKit(context, url) {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  context.after(() => screen.kill());
  const display = `:${String((await once(screen.stdout, 'data'))[0]).trim()}`;

  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    stdio: 'ignore',
    // In a group of its own, which the browser joins.
    detached: true,
    env: {
      ...process.env,
      DISPLAY: display,
      GDK_BACKEND: 'x11',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  context.after(() => process.kill(-driver.pid));
  const root = `http://127.0.0.1:${port}`;
  while (!(await send('GET', `${root}/status`).catch(() => false)))
    await sleep(50, null, { signal: context.signal });

  const { sessionId } = await send('POST', `${root}/session`, { capabilities: {} });
  const session = `${root}/session/${sessionId}`;
  await send('POST', `${session}/url`, { url });
  return (inPage, ...args) =>
    send('POST', `${session}/execute/sync`, { script: `return (${inPage})(...arguments)`, args });
}
