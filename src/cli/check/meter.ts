/** The processor time and memory of a running program, its children included. */
import { readFileSync } from 'node:fs';
import pidusage from 'pidusage';

/** pidusage keeps a file open for each process until this long after its last reading. */
const FORGET_MILLISECONDS = 500;

/** Only Linux lists children so cheaply. Elsewhere the program alone is measured. */
function family(pid: number): number[] {
  try {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return [pid, ...children.map(Number).flatMap(family)];
  } catch {
    return [pid];
  }
}

export class Meter {
  megabytes = 0;
  readonly #pid: number;
  readonly #started = performance.now();
  #lastRead = this.#started;
  /** By process, so that a child still counts once it has ended. */
  readonly #milliseconds = new Map<number, number>();

  constructor(pid: number) {
    this.#pid = pid;
  }

  get seconds(): number {
    return [...this.#milliseconds.values()].reduce((sum, time) => sum + time, 0) / 1000;
  }

  get secondsByTheClock(): number {
    return (performance.now() - this.#started) / 1000;
  }

  /** For a program that has just ended: no reading covers its last moments. */
  get secondsAtExit(): number {
    return this.seconds + (performance.now() - this.#lastRead) / 1000;
  }

  async read(): Promise<void> {
    // It fails when the program has ended meanwhile.
    const readings = await pidusage(family(this.#pid), { maxage: FORGET_MILLISECONDS }).catch(
      () => ({}),
    );
    const processes = Object.values(readings).filter(Boolean);
    for (const { pid, ctime } of processes) this.#milliseconds.set(pid, ctime);
    this.megabytes = processes.reduce((sum, { memory }) => sum + memory, 0) / 2 ** 20;
    if (processes.length > 0) this.#lastRead = performance.now();
  }
}
