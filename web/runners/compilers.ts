/** The page's end of a check. All the work is done by workers, which come with the compilers. */
import type { CompilerFile, Obstacle, Reply, Result, Status, Submission } from './protocol.js';
import { startWorker } from './start-worker.js';

const ABSENT: Obstacle = { kind: 'absent', message: 'This copy of the page has no compiler.' };
const UNREACHABLE: Obstacle = {
  kind: 'broken',
  message: 'The compiler did not download or start. Check your connection.',
};

/** One for each folder, so that a second check finds its compiler ready. */
const checkers = new Map<string, Worker>();

/** A file, or a sandboxed frame, has no origin to fetch from. */
export function compilersFolder(attribute: string | null): URL | undefined {
  if (attribute === '' || self.origin === 'null' || typeof Worker === 'undefined') return undefined;
  try {
    const folder = new URL((attribute ?? 'compilers').replace(/\/?$/, '/'), document.baseURI);
    return folder.protocol.startsWith('http') ? folder : undefined;
  } catch {
    return undefined;
  }
}

async function listFiles(folder: URL, name: string): Promise<CompilerFile[] | undefined> {
  const response = await fetch(new URL('index.json', folder), { cache: 'no-cache' });
  if (response.status >= 500) throw new Error(response.statusText);
  // Some hosts answer any address with a page.
  return (await response.json().catch(() => undefined))?.[name];
}

/** It never rejects. Once the signal has fired, its result means nothing. */
export async function checkHere(
  folder: URL | undefined,
  submission: Submission,
  signal: AbortSignal,
  onStatus: (status: Status) => void,
): Promise<Result> {
  try {
    const name = submission.language === 'python' ? 'python' : 'clang';
    const compiler = folder && (await listFiles(folder, name));
    if (!folder || !compiler || signal.aborted) return { obstacle: ABSENT };
    const checker = checkers.get(folder.href) ?? startWorker(new URL('checker.js', folder));
    checkers.set(folder.href, checker);
    const { port1: port, port2 } = new MessageChannel();
    checker.postMessage({ ...submission, compiler }, [port2]);
    signal.addEventListener('abort', () => port.postMessage('stop'));
    return await new Promise((resolve, reject) => {
      port.onmessage = ({ data }: MessageEvent<Reply>) =>
        'status' in data ? onStatus(data.status) : resolve(data);
      checker.addEventListener('error', (event) => {
        checkers.delete(folder.href);
        checker.terminate();
        reject(event);
      });
    });
  } catch {
    return { obstacle: UNREACHABLE };
  }
}
