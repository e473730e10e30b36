/** Calling the functions of another worker, one at a time. */
import { startWorker } from '../start-worker.js';

type Functions = Record<string, (argument: never) => unknown>;
type Reply = { value: unknown } | { error: string };

/** In the worker that is called. It keeps its own hold on `postMessage`, which may be sealed off. */
export function offer(functions: Functions): void {
  const reply: (message: Reply) => void = self.postMessage.bind(self);
  self.onmessage = async ({ data: [name, argument] }: MessageEvent<[string, never]>) => {
    try {
      reply({ value: await functions[name]?.(argument) });
    } catch (error) {
      reply({ error: String(error) });
    }
  };
}

export class Remote<Offered extends Functions> {
  ended = false;
  readonly #worker: Worker;

  constructor(script: string) {
    this.#worker = startWorker(new URL(script, import.meta.url));
  }

  /** Busy code cannot be interrupted, so the signal ends the whole worker. So does any failure. */
  call<Name extends keyof Offered>(
    name: Name,
    argument: Parameters<Offered[Name]>[0],
    ...signals: AbortSignal[]
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const settled = new AbortController();
    return new Promise<Awaited<ReturnType<Offered[Name]>>>((resolve, reject) => {
      const fail = (reason: unknown): void => {
        this.end();
        reject(reason);
      };
      for (const signal of signals) {
        if (signal.aborted) return fail(signal.reason);
        signal.addEventListener('abort', () => fail(signal.reason), { signal: settled.signal });
      }
      this.#worker.onmessage = ({ data }) =>
        'error' in data ? fail(new Error(data.error)) : resolve(data.value);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        fail(new Error(event.message ?? 'A script did not load.'));
      };
      this.#worker.postMessage([name, argument]);
    }).finally(() => settled.abort());
  }

  end(): void {
    this.ended = true;
    this.#worker.terminate();
  }
}
