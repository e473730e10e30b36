/**
 * Starts workers, and calls their functions.
 *
 * A worker starts from the downloaded copy of its script, as a classic worker from a blob. That
 * needs no connection, and it is the one kind that starts in a file, in a sandboxed frame and with
 * compilers from another origin. A security policy may forbid blobs, so a script of the page's own
 * origin can also start by its address.
 */
import { wrap } from 'comlink';
import type { Download } from './download.js';
import { Obstruction, OTHER_WAYS } from './obstruction.js';

const START_SECONDS = 30;
const NO_WORKER = `The browser would not start the compiler. It may be too old or short of memory: close other tabs, or update it. Or this site’s Content-Security-Policy forbids it, and the site’s owner has to allow blob: in worker-src and 'wasm-unsafe-eval' in script-src. ${OTHER_WAYS}`;

/** Each of `Functions` must return a promise. */
export class Remote<Functions> {
  ended = false;
  readonly worker: Worker;
  readonly functions: Functions;

  constructor(address: string | URL) {
    this.worker = new Worker(address);
    this.functions = wrap(this.worker) as Functions;
    // Otherwise its errors would count as errors of whoever started it.
    this.worker.addEventListener('error', (event) => event.preventDefault());
  }

  /** Busy code cannot be interrupted, so a signal or a failure ends the whole worker. */
  call<Value>(
    ask: (functions: Functions) => Promise<Value>,
    ...signals: AbortSignal[]
  ): Promise<Value> {
    const settled = new AbortController();
    const untilSettled = { signal: settled.signal };
    return new Promise<Value>((resolve, reject) => {
      const fail = (reason: unknown): void => {
        this.end();
        reject(reason);
      };
      for (const signal of signals) {
        if (signal.aborted) return fail(signal.reason);
        signal.addEventListener('abort', () => fail(signal.reason), untilSettled);
      }
      const broke = (event: ErrorEvent): void =>
        fail(new Error(event.message ?? 'A script did not load.'));
      this.worker.addEventListener('error', broke, untilSettled);
      ask(this.functions).then(resolve, fail);
    }).finally(() => settled.abort());
  }

  end(): void {
    this.ended = true;
    this.worker.terminate();
  }
}

async function startAt<Functions>(address: string): Promise<Remote<Functions>> {
  const remote = new Remote<Functions>(address);
  // Reading any property gets an answer, once the worker's script has run.
  await remote.call(
    async (functions) => (functions as { started: Promise<unknown> }).started,
    AbortSignal.timeout(1000 * START_SECONDS),
  );
  return remote;
}

/**
 * `name` is the name of the worker's bundle. One that starts only once should try its address
 * first: the page's security policy then has nothing to refuse, and does not reach the worker.
 */
export async function startWorker<Functions>(
  { files, addresses }: Download,
  name: string,
  first: 'blob' | 'address' = 'blob',
): Promise<Remote<Functions>> {
  const [script = '', address] = [files[`${name}.js`], addresses[`${name}.js`]];
  const blob = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const own = address && new URL(address).origin === self.origin ? [address] : [];
  try {
    for (const way of first === 'blob' ? [blob, ...own] : [...own, blob]) {
      const remote = await startAt<Functions>(way).catch(() => undefined);
      if (remote) return remote;
    }
    throw new Obstruction('refused', NO_WORKER);
  } finally {
    URL.revokeObjectURL(blob);
  }
}
