/** The processor time and memory of a running program, its children included. */
import { readFileSync } from 'node:fs';
import pidusage from 'pidusage';

/** Linux gives processor time in hundredths of a second. */
const TICKS_PER_SECOND = 100;
/** A longer gap between two readings means that the command was paused, as by Ctrl+Z or sleep. */
const LONGEST_GAP_MILLISECONDS = 250;

interface Usage {
  readonly pid: number;
  readonly seconds: number;
  readonly megabytes: number;
  readonly stackMegabytes: number;
}

/** Reads from /proc. The text is empty if the process has ended. */
function about(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/**
 * Gives the usage of a process and of all its descendants. pidusage is not safe for this on Linux.
 * On a busy computer it can close one of its files twice, and so close a file of ours.
 */
function familyOnLinux(pid: number): Usage[] {
  const [stat, status] = [about(pid, 'stat'), about(pid, 'status')];
  if (!stat || !status) return [];
  // The process's name comes first, in brackets, and may have any characters. See "man 5 proc".
  const [user, system] = stat.slice(stat.lastIndexOf(')')).split(' ').slice(12);
  const megabytesOf = (field: string): number =>
    Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(status)?.[1] ?? 0) / 2 ** 10;
  const children = about(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  const usage = {
    pid,
    seconds: (Number(user) + Number(system)) / TICKS_PER_SECOND,
    megabytes: megabytesOf('VmRSS'),
    stackMegabytes: megabytesOf('VmStk'),
  };
  return [usage, ...children.map(Number).flatMap(familyOnLinux)];
}

/** Other systems tell us of neither the stack nor the children. */
async function aloneElsewhere(pid: number): Promise<Usage[]> {
  // It fails when the program has ended meanwhile.
  const reading = await pidusage(pid).catch(() => undefined);
  if (!reading) return [];
  return [
    { pid, seconds: reading.ctime / 1000, megabytes: reading.memory / 2 ** 20, stackMegabytes: 0 },
  ];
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
  readonly #secondsByPid = new Map<number, number>();

  constructor(pid: number) {
    this.#pid = pid;
  }

  get seconds(): number {
    return [...this.#secondsByPid.values()].reduce((sum, time) => sum + time, 0);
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
    const processes =
      process.platform === 'linux' ? familyOnLinux(this.#pid) : await aloneElsewhere(this.#pid);
    for (const { pid, seconds, stackMegabytes } of processes) {
      this.#secondsByPid.set(pid, seconds);
      this.stackMegabytes = Math.max(this.stackMegabytes, stackMegabytes);
    }
    this.megabytes = processes.reduce((sum, { megabytes }) => sum + megabytes, 0);
    if (processes.length > 0) this.#lastRead = this.secondsByTheClock;
  }
}
