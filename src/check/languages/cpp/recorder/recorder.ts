import type { Recorder } from '../../recorder.js';
import { codeOnly } from '../../source.js';
import output from './output.h';
import plan from './plan.h';
import record from './record.h';
import climb from './recorder.c';
import run from './run.h';
import system from './system.h';

/** A program may use these names, and the system headers that the recorder needs declare them. */
const SYSTEM_NAMES =
  `access acct alarm brk chdir chmod chown close creat crypt daemon dup fcntl flock fork
  kill link lseek mkdir mknod nice open pause pipe raise read revoke rmdir sbrk select signal sleep
  splice stat swab symlink sync syscall tee truncate umask unlink wait write`.split(/\s+/);
/** These are undone even if they are only added later, in the IDE. */
const USUAL_MACROS = ['int', 'long', 'char', 'double', 'size', 'end', 'first', 'last', 'all'];

function codeFor(program: string): string {
  const macros = codeOnly(program).match(/(?<=#[ \t]*define[ \t]+)[A-Za-z]\w*/g) ?? [];
  const undone = new Set([...USUAL_MACROS, ...macros, ...SYSTEM_NAMES]);
  const files = [system, plan, run, output, record, climb].join('');
  return [
    ...[...undone].map((name) => `#undef ${name}`),
    ...SYSTEM_NAMES.map((name) => `#define ${name} trip_hides_${name}`),
    files.replace(/^#(pragma once|include ".*")\n/gm, ''),
  ].join('\n');
}

/** The recorder is a constructor, which runs before any of the program does. So it needs no hook. */
export const C_RECORDER: Recorder = {
  comment: '//',
  filePattern: /[^\s/\\]+\.(?:c|cc|cpp|cxx)(?=:\d)/,
  fileName: () => 'main.c',
  hooked: (program) => program,
  unhooked: (text) => text,
  codeFor,
};

export const CPP_RECORDER: Recorder = { ...C_RECORDER, fileName: () => 'main.cpp' };
