/** Results go to standard output and all else to standard error, never with raw control characters. */
import { getSystemErrorMap } from 'node:util';
import jsesc from 'jsesc';
import { MazeError } from '../messages/error.js';
import { printable } from '../messages/words.js';

export const SOLUTION_FAILED = 1;
/** Bad input or usage, or a failure of ours. */
export const BAD_USAGE = 2;

/** Something that the user can put right: one line, and perhaps an excerpt under it. */
export class UsageError extends Error {
  readonly detail: string;

  constructor(message: string, detail = '') {
    super(message);
    this.detail = detail;
  }
}

function safeLines(text: string): string {
  return `${text.split(/\r?\n/).map(printable).join('\n')}\n`;
}

export function print(text: string): void {
  process.stdout.write(safeLines(text));
}

/** JSON escapes the C0 controls itself. This escapes the rest, so that the value is unchanged. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value).replace(/[^ -~]+/g, (text) =>
    jsesc(text, { json: true, wrap: false }),
  );
  process.stdout.write(`${json}\n`);
}

export function tell(text: string): void {
  process.stderr.write(safeLines(text));
}

export function complain(message: string, detail = ''): void {
  tell(`maze-tac-toe: ${printable(message)}${detail && `\n${indent(detail)}`}`);
}

export function indent(text: string): string {
  return text.trimEnd().replace(/^/gm, '  ');
}

const PLAIN_WORDS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EPIPE: 'the pipe was closed',
  ENOTDIR: 'a file is in the way',
  EEXIST: 'a file is in the way',
};

/** Node reserves 10 GB of addresses for any WebAssembly, though it uses few of them. */
function aboutAddressSpace(): string {
  const { userLimits } = process.report.getReport() as {
    userLimits?: Record<string, { soft: number | 'unlimited' }>;
  };
  const { soft } = userLimits?.virtual_memory_kbytes ?? userLimits?.virtual_memory_bytes ?? {};
  return typeof soft === 'number'
    ? ' This computer limits each program\'s address space (see "ulimit -v"), and Node reserves about 10 GB of that for WebAssembly. Lift the limit, or set NODE_OPTIONS=--disable-wasm-trap-handler.'
    : '';
}

export function describeSystemError(error: unknown): string {
  if (error instanceof MazeError && error.code === 'out-of-memory')
    return `${error.message}${aboutAddressSpace()}`;
  const { code = '', errno = 0, message } = error as NodeJS.ErrnoException;
  return PLAIN_WORDS[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message;
}
