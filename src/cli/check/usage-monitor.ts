/** The processor time and memory of a running program, its children included. */
import { readFileSync } from 'node:fs';
import pidusage from 'pidusage';

/** pidusage keeps a file open for each process until this long after its last reading. */
const FORGET_MILLISECONDS = 500;
/** A longer gap between two readings means that the command was paused, as by Ctrl+Z or sleep. */
const LONGEST_GAP_MILLISECONDS = 250;

/** Reads from /proc. The text is empty if this is not Linux, or if the process has ended. */
function about(pid: number, topic: 'children' | 'status'): string {
  try {
    return readFileSync(`/proc/${pid}/task/${pid}/${topic}`, 'utf8');
  } catch {
    return '';
  }
}

function family(pid: number): number[] {
  const children = about(pid, 'children').match(/\d+/g) ?? [];
  return [pid, ...children.map(Number).flatMap(family)];
}

function stackMegabytesOf(pid: number): number {
  return Number(/^VmStk:\s*(\d+)/m.exec(about(pid, 'status'))?.[1] ?? 0) / 2 ** 10;
}

export class UsageMonitor {
  megabytes = 0;
  /** The most that any one stack has held. */
  stackMegabytes = 0;
  readonly #pid: number;
  #lookedAt = performance.now();
  #watchedSeconds = 0;
  #lastRead = 0;
  /** The time is kept for each process, so that a child still counts once it has ended. */
  readonly #milliseconds = new Map<number, number>();

  constructor(pid: number) {
    this.#pid = pid;
  }

  get seconds(): number {
    return [...this.#milliseconds.values()].reduce((sum, time) => sum + time, 0) / 1000;
  }

  get secondsByTheClock(): number {
    const now = performance.now();
    this.#watchedSeconds += Math.min(now - this.#lookedAt, LONGEST_GAP_MILLISECONDS) / 1000;
    this.#lookedAt = now;
    return this.#watchedSeconds;
  }

  /**
   * The time of a program that has just ended. We assume that it was busy since the last reading.
   */
  get secondsAtExit(): number {
    return this.seconds + this.secondsByTheClock - this.#lastRead;
  }

  async read(): Promise<void> {
    const pids = family(this.#pid);
    const readStacks = (): void => {
      this.stackMegabytes = Math.max(this.stackMegabytes, ...pids.map(stackMegabytesOf));
    };
    readStacks();
    // It fails when the program has ended meanwhile.
    const readings = await pidusage(pids, { maxage: FORGET_MILLISECONDS }).catch(() => ({}));
    // Read them again, or a growing stack would seem a smaller share of the memory than it is.
    readStacks();
    const processes = Object.values(readings).filter(Boolean);
    for (const { pid, ctime } of processes) this.#milliseconds.set(pid, ctime);
    this.megabytes = processes.reduce((sum, { memory }) => sum + memory, 0) / 2 ** 20;
    if (processes.length > 0) this.#lastRead = this.secondsByTheClock;
  }
}
