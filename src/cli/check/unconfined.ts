/** Starts a program with the user's own rights. */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type Invocation, limited, type RunFolder, type Started } from './invocation.js';
import { WINDOWS } from './scratch.js';

/** Each program leads a process group of its own, so this ends its children too. */
function endGroup(pid: number): void {
  try {
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

export async function startUnconfined(
  invocation: Invocation,
  runFolder: RunFolder,
  signal: AbortSignal,
): Promise<Started> {
  runFolder.supply(invocation, runFolder.folder);
  const child = runFolder.spawn(limited(invocation), { ...process.env, ...invocation.env });
  const { pid } = child;
  if (pid === undefined) throw (await once(child, 'error'))[0];
  const stop = (): void => endGroup(pid);
  signal.addEventListener('abort', stop);
  const exit = once(child, 'exit').then(([code, cause]) => {
    signal.removeEventListener('abort', stop);
    stop();
    return { status: cause ? `signal ${cause}` : `exit code ${code}` };
  });
  return { pid, folder: runFolder.folder, exit, stop };
}
