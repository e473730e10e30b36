/** Another worker, whose functions can be called. */
import { wrap } from 'comlink';

/** A worker's script must have the page's origin, so one from elsewhere is imported by a blob. */
function localAddress(script: URL): string {
  if (script.origin === self.origin) return script.href;
  const importer = `import ${JSON.stringify(script)}`;
  return URL.createObjectURL(new Blob([importer], { type: 'text/javascript' }));
}

/** Each of `Functions` must return a promise. */
export class Remote<Functions> {
  ended = false;
  readonly worker: Worker;
  readonly functions: Functions;
  readonly #address: string;

  constructor(script: URL) {
    this.#address = localAddress(script);
    this.worker = new Worker(this.#address, { type: 'module' });
    this.functions = wrap(this.worker) as Functions;
  }

  /** Busy code cannot be interrupted, so a signal ends the whole worker. So does any failure. */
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
      const broke = (event: ErrorEvent): void => {
        event.preventDefault();
        fail(new Error(event.message ?? 'A script did not load.'));
      };
      this.worker.addEventListener('error', broke, untilSettled);
      ask(this.functions).then(resolve, fail);
    }).finally(() => settled.abort());
  }

  end(): void {
    this.ended = true;
    this.worker.terminate();
    URL.revokeObjectURL(this.#address);
  }
}
