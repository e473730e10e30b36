import { MazeError } from '../messages/error.js';
import { BAD_USAGE, complain, describeSystemError, UsageError } from './terminal.js';

function describe(error: unknown): string {
  if (error instanceof MazeError || error instanceof UsageError) return error.message;
  return describeSystemError(error);
}

/** Does the process's work. Whatever goes wrong becomes a complaint and an exit code. */
export async function runCommand(work: () => Promise<void>): Promise<void> {
  process.stdout.on('error', (error) => {
    complain(`The output could not be written: ${describeSystemError(error)}.`);
    process.exit(BAD_USAGE);
  });
  // With standard error closed there is nowhere left to complain.
  process.stderr.on('error', () => {});
  try {
    await work();
  } catch (error) {
    complain(describe(error), error instanceof UsageError ? error.detail : '');
    process.exitCode = BAD_USAGE;
  }
}
