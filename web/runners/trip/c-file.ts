/**
 * The one-trip file for C and C++. Its part runs before `main` and forks for each maze, so the program
 * needs no change. It comes first, out of reach of the program's macros.
 */
import { FLOOD_BYTES, JUDGE_MEGABYTES } from '../../../src/diagnose/program.js';
import { HEADING, INSTRUCTION, type Parts, quoted, WORDS } from './plan.js';

export function cFile({ source, rows, steps, seconds, inputs, outputs, id }: Parts): string {
  const usesFiles = inputs.length + outputs.length > 0;
  return String.raw`/* ${HEADING}
   ${INSTRUCTION} */
#ifdef _WIN32
#error "This file cannot run on Windows. Paste it into an online IDE."
#endif
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *const trip_mazes[][5] = {
${rows.map((row) => `  {${row}},`).join('\n')}
};
static const char *const trip_inputs[] = {${quoted([...inputs, ''])}};
static const char *const trip_outputs[] = {${quoted([...outputs, ''])}};
static const char *const trip_words[] = {${quoted(Object.entries(WORDS).flat())}};
enum { TRIP_FINISHED, TRIP_CRASH, TRIP_STACK, TRIP_MEMORY, TRIP_TIMEOUT, TRIP_FLOOD };
enum { TRIP_STACK_BYTES = 100 << 20, TRIP_OVERFLOWED = 213 };
struct trip_run { int ending; long milliseconds; const char *name; char out[81], written[81], message[32], answer[81]; };
static char trip_code[16384] = "${id}", *trip_end = trip_code + ${String(id).length}, *trip_stack_top;
static int trip_witness, trip_untidy, trip_is_child;

static void trip_maze(FILE *file, int entry) {
  int size = atoi(trip_mazes[entry][0]);
  fprintf(file, "%d\n", size);
  for (int at = 0; at < size * size; at++) {
    char cell = trip_mazes[entry][1][at];
    int square = (cell | 32) - 'a';
    if (cell >= 'A') fprintf(file, "%c%d%d", cell >= 'a' ? 'O' : 'M', square / 3 + 1, square % 3 + 1);
    else fputs(cell == '*' ? "BBB" : cell == '#' ? "###" : "...", file);
    if (at % size == size - 1) fputc('\n', file);
  }
}

static void trip_save(const char *name, int entry) {
  FILE *file = fopen(name, "w");
  trip_maze(file, entry);
  fclose(file);
}

static int trip_tail(const char *name, char *text) {
  FILE *file = fopen(name, "r");
  if (!file) return 0;
  if (fseek(file, -80, SEEK_END)) rewind(file);
  text[fread(text, 1, 80, file)] = 0;
  fclose(file);
  return 1;
}

static void trip_on_fault(int number, siginfo_t *info, void *unused) {
  (void)unused;
  if ((size_t)trip_stack_top - (size_t)info->si_addr < 2u * TRIP_STACK_BYTES) _exit(TRIP_OVERFLOWED);
  raise(number);
}

static void trip_become_program(void) {
  static char spare[1 << 16];
  static stack_t stack;
  static struct sigaction action;
  struct rlimit time_limit = {${seconds}, ${seconds + 1}}, output_limit = {${FLOOD_BYTES}, ${FLOOD_BYTES}}, stack_limit, memory_limit = {2000u << 20, 2000u << 20};
  getrlimit(RLIMIT_STACK, &stack_limit);
  stack_limit.rlim_cur = stack_limit.rlim_max < (rlim_t)TRIP_STACK_BYTES ? stack_limit.rlim_max : (rlim_t)TRIP_STACK_BYTES;
  setrlimit(RLIMIT_STACK, &stack_limit);
  setrlimit(RLIMIT_CPU, &time_limit);
  setrlimit(RLIMIT_FSIZE, &output_limit);
  setrlimit(RLIMIT_AS, &memory_limit);
  alarm(${10 * seconds});
  trip_stack_top = (char *)__builtin_frame_address(0);
  stack.ss_sp = spare, stack.ss_size = sizeof spare;
  action.sa_sigaction = trip_on_fault, action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  sigaltstack(&stack, 0);
  sigaction(SIGSEGV, &action, 0);
  signal(SIGXFSZ, SIG_DFL);
  trip_is_child = 1;
  if (!freopen("-0", "r", stdin) || !freopen("-1", "w", stdout) || !freopen("/dev/null", "w", stderr)) _exit(1);
}

/* The number on the last line, or on the one before it. */
static void trip_find_answer(const char *text, char *answer) {
  const char *end = text + __builtin_strlen(text);
  for (int tries = 0; tries < 2; tries++) {
    while (end > text && end[-1] <= ' ') end--;
    const char *start = end;
    while (start > text && start[-1] != '\n') start--;
    char *after;
    long number = strtol(start, &after, 10);
    if (after == end && end > start) {
      snprintf(answer, 81, "%ld", number);
      return;
    }
    end = start;
  }
}

static struct trip_run trip_start(int entry, int with_files) {
  struct trip_run run = {TRIP_FINISHED, 0, "", "", "", "", ""};
  struct rusage usage;
  int status = 0;
  trip_save("-0", entry);
  for (int at = 0; with_files && *trip_inputs[at]; at++) trip_save(trip_inputs[at], entry);
  fflush(stdout);
  pid_t child = fork();
  if (child == 0) return trip_become_program(), run;
  if (child < 0 || wait4(child, &status, 0, &usage) < 0) puts("This IDE lets no program start another. Try another IDE."), fflush(stdout), _exit(1);
  int number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  long kilobytes = usage.ru_maxrss;
#ifdef __APPLE__
  kilobytes /= 1024;
#endif
  run.milliseconds = 1000 * (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
  if (status) snprintf(run.message, sizeof run.message, number ? "signal %d" : "exit code %d", number ? number : WEXITSTATUS(status));
  run.ending = kilobytes > ${JUDGE_MEGABYTES << 10} ? TRIP_MEMORY : number == SIGXCPU || number == SIGALRM ? TRIP_TIMEOUT : number == SIGXFSZ ? TRIP_FLOOD
    : !status ? TRIP_FINISHED : !number && WEXITSTATUS(status) == TRIP_OVERFLOWED ? TRIP_STACK : TRIP_CRASH;
  trip_tail("-1", run.out);
  for (int at = 0; *trip_outputs[at]; at++) {
    if (trip_tail(trip_outputs[at], run.written)) run.name = trip_outputs[at];
    remove(trip_outputs[at]);
  }
  for (int at = 0; *trip_inputs[at]; at++) remove(trip_inputs[at]);
  if (run.ending == TRIP_FINISHED) trip_find_answer(*run.written ? run.written : run.out, run.answer);
  return run;
}

static void trip_field(const char *text) {
  for (*trip_end++ = '.'; *text; text++) {
    unsigned char c = (unsigned char)*text;
    if ((c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z')) *trip_end++ = (char)c;
    else if (c == ' ') *trip_end++ = '+';
    else trip_end += snprintf(trip_end, 4, "%%%02X", c < 126 ? c : 126);
  }
}

static void trip_record(const char *mark, int entry, struct trip_run run) {
  trip_end += snprintf(trip_end, 64, "_%s%d.%s.%ld", mark, entry, trip_words[2 * run.ending], run.milliseconds);
  trip_field(run.out), trip_field(run.name), trip_field(run.written), trip_field("0"), trip_field(run.message);
}

static int trip_is_right(int entry, const struct trip_run *run) { return !__builtin_strcmp(run->answer, trip_mazes[entry][2]); }

static struct trip_run trip_attempt(int entry, int is_step) {
  struct trip_run run = trip_start(entry, 1);
  if (trip_is_child) return run;
  const char *rest = run.out + __builtin_strlen(run.answer);
  int right = trip_is_right(entry, &run), tidy = !*run.name && (!*rest || (*rest == '\n' && !rest[1]));
  int worth = *run.answer ? ${Number(usesFiles)} * (atoi(run.answer) ? 2 : 1) : 0;
  if (worth > trip_witness || run.ending == TRIP_TIMEOUT || entry == ${steps - 1} || (is_step && !right) || (!tidy && !trip_untidy)) trip_record("", entry, run);
  else if (!right) trip_end += snprintf(trip_end, 96, "_%d=%s", entry, run.answer);
  if (worth > trip_witness && *trip_inputs[0]) trip_record("b", entry, trip_start(entry, 0));
  if (worth > trip_witness) trip_witness = worth;
  trip_untidy |= !tidy;
  return run;
}

/* Only the copies that are to run the program return from here. */
__attribute__((constructor(101))) static void trip_main(void) {
  char folder[] = "/tmp/maze-tac-toe-XXXXXX", *next;
  if (!mkdtemp(folder) || chdir(folder)) puts("This IDE lets no program write to /tmp. Try another IDE."), fflush(stdout), _exit(1);
  int step = 0, total = 0;
  struct trip_run run = trip_attempt(0, 1);
  while (!trip_is_child && trip_is_right(step, &run) && step < ${steps - 1}) run = trip_attempt(++step, 1);
  if (trip_is_child) return;
  if (trip_is_right(step, &run) || (step == ${steps - 1} && run.ending >= TRIP_MEMORY)) {
    printf("${WORDS.right}%s\n", trip_untidy ? " ${WORDS.untidy}" : "");
  } else {
    printf("%s %s\n", trip_words[2 * run.ending + 1], trip_mazes[step][4]);
    trip_maze(stdout, step);
    printf("Expected: %s\nGot:      %s\n", trip_mazes[step][2], run.answer);
    for (const char *list = trip_mazes[step][3]; *list && run.ending != TRIP_TIMEOUT; list = next) {
      run = trip_attempt((int)strtol(list, &next, 10), 0);
      if (trip_is_child) return;
    }
  }
  snprintf(trip_end, 16, "_%d", step);
  for (next = trip_code; *next; next++) total = (total * 31 + *next) % 999983;
  printf("${WORDS.paste}\n[[%s_%d]]\n", trip_code, total);
  fflush(stdout), remove("-0"), remove("-1"), rmdir(folder), _exit(0);
}

/* Your program begins below. */
#line 1 "your program"
${source}
`;
}
