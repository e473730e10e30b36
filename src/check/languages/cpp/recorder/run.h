#pragma once
#include "plan.h"

// One run: a copy of this process that goes on into the program, in the folder "work".
#define TRIP_OUT "../standard output"
#define TRIP_ERR "../standard error"

// In the order of trip_endings. A copy that stops itself adds its ending to TRIP_STOPPED.
enum { TRIP_FINISHED, TRIP_CRASH, TRIP_STACK, TRIP_MEMORY, TRIP_TIMEOUT, TRIP_STALLED, TRIP_FLOOD };
#define TRIP_STOPPED 210
#define TRIP_MOST_OUTPUTS 6

// The latest run. Its outputs stay on disk until the next one.
static struct {
  int maze, ending, outputs, paused;
  long milliseconds, allowed_ms, bytes;
  char status[32], paths[TRIP_MOST_OUTPUTS][256];
  const char *stack_top;
} trip_run;
static int trip_is_copy;

static void trip_refused(const char *what) {
  printf("\n%s%s\n", "{{refused}}", what);
  (void)fflush(stdout);
  _exit(1);
}

static void trip_save(const char *path, const char *words) {
  FILE *file = fopen(path, "w");
  if (!file || fputs(words, file) < 0 || fclose(file)) trip_refused("no file can be written.");
}

static struct trip_text trip_load(const char *path) {
  struct trip_text text = trip_new_text("");
  char block[4096];
  FILE *file = fopen(path, "r");
  for (size_t got; file && (got = fread(block, 1, sizeof block, file)) > 0;)
    trip_add(&text, block, (long)got);
  if (file) (void)fclose(file);
  return text;
}

static int trip_on_clear(const char *path, const struct stat *info, int type, struct FTW *place) {
  (void)info;
  if (place->level > 0) (void)unlinkat(AT_FDCWD, path, type == FTW_DP ? AT_REMOVEDIR : 0);
  return 0;
}

static int trip_on_weigh(const char *path, const struct stat *info, int type, struct FTW *place) {
  (void)path, (void)place;
  if (type != FTW_NS) trip_run.bytes += (long)info->st_size;
  return 0;
}

static int trip_on_list(const char *path, const struct stat *info, int type, struct FTW *place) {
  (void)info;
  if (type != FTW_F || place->level != 1 || trip_run.outputs == TRIP_MOST_OUTPUTS) return 0;
  struct trip_text text = trip_load(path), given = trip_maze_text(trip_run.maze);
  if (__builtin_strcmp(text.bytes, given.bytes) != 0)
    (void)snprintf(trip_run.paths[trip_run.outputs++], sizeof *trip_run.paths, "%s", path);
  __builtin_free(text.bytes), __builtin_free(given.bytes);
  return 0;
}

static int trip_floods(void) {
  trip_run.bytes = 0;
  nftw("..", trip_on_weigh, 8, FTW_PHYS);
  return trip_run.bytes > TRIP_FLOOD_BYTES;
}

static long trip_milliseconds(const struct rusage *used) {
  return 1000 * (long)(used->ru_utime.tv_sec + used->ru_stime.tv_sec) +
         (long)(used->ru_utime.tv_usec + used->ru_stime.tv_usec) / 1000;
}

static int trip_limit_passed(const struct rusage *used) {
#ifdef __APPLE__
  if (used->ru_maxrss > TRIP_MEGABYTES << 20) return TRIP_MEMORY;
#else
  if (used->ru_maxrss > TRIP_MEGABYTES << 10) return TRIP_MEMORY;
#endif
  return trip_milliseconds(used) > trip_run.allowed_ms ? TRIP_TIMEOUT : TRIP_FINISHED;
}

// Whether an address lies between these numbers of MB below the top of the stack.
static int trip_is_on_stack(const void *address, long from, long to) {
  size_t depth = ((size_t)trip_run.stack_top - (size_t)address) >> 20;
  return depth >= (size_t)from && depth < (size_t)to;
}

// Once this returns, the same fault comes again, and ends the copy.
static void trip_on_fault(int number, siginfo_t *info, void *context) {
  (void)number, (void)context;
  if (trip_is_on_stack(info->si_addr, 1, 8 * TRIP_MEGABYTES)) _exit(TRIP_STOPPED + TRIP_STACK);
}

// Ticks come only while the copy computes. So the alarm ends only one that waits.
static void trip_put_off_alarm(void) {
  struct itimerval delay = {{0, 0}, {TRIP_STALL_MS / 1000, 0}};
  setitimer(ITIMER_REAL, &delay, NULL);
}

static void trip_on_tick(int number, siginfo_t *info, void *context) {
  (void)number, (void)info, (void)context;
  struct rusage used;
  getrusage(RUSAGE_SELF, &used);
  int ending = trip_limit_passed(&used);
  int deep = trip_is_on_stack(&used, TRIP_MEGABYTES / 2, 2 * TRIP_MEGABYTES);
  if (ending) _exit(TRIP_STOPPED + (ending == TRIP_MEMORY && deep ? TRIP_STACK : ending));
  trip_put_off_alarm();
}

static void trip_handle(int number, void (*handler)(int, siginfo_t *, void *), unsigned flags) {
  static struct sigaction action;
  action.sa_sigaction = handler;
  action.sa_flags = (int)(flags | SA_SIGINFO);
  sigaction(number, &action, NULL);
}

// Returns the limit that it could set.
static long trip_limit(int kind, long wanted) {
  struct rlimit limit;
  getrlimit(kind, &limit);
  limit.rlim_cur = limit.rlim_max < (rlim_t)wanted ? limit.rlim_max : (rlim_t)wanted;
  setrlimit(kind, &limit);
  return (long)limit.rlim_cur;
}

static void trip_become_copy(void) {
  static char spare[1 << 16];
  static stack_t spare_stack;
  struct itimerval tick = {{0, 10000}, {0, 10000}};
  trip_is_copy = 1;
  trip_run.stack_top = (const char *)__builtin_frame_address(0);
  setpgid(0, 0);
  if (!freopen("../maze", "r", stdin) || !freopen(TRIP_OUT, "a", stdout) ||
      !freopen(TRIP_ERR, "a", stderr) || setvbuf(stderr, NULL, _IONBF, 0))
    _exit(1);
  trip_limit(RLIMIT_CORE, 0);
  trip_limit(RLIMIT_FSIZE, TRIP_FLOOD_BYTES + 1);
  spare_stack.ss_sp = spare;
  spare_stack.ss_size = sizeof spare;
  sigaltstack(&spare_stack, NULL);
  trip_handle(SIGSEGV, trip_on_fault, SA_ONSTACK | SA_RESETHAND);
  trip_handle(SIGPROF, trip_on_tick, SA_RESTART);
  setitimer(ITIMER_PROF, &tick, NULL);
  trip_put_off_alarm();
}

static int trip_ending_of(int status, const struct rusage *used) {
  int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  int number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  if (trip_floods()) return TRIP_FLOOD;
  if (code >= TRIP_STOPPED + TRIP_STACK && code <= TRIP_STOPPED + TRIP_TIMEOUT)
    return code - TRIP_STOPPED;
  if (trip_limit_passed(used)) return trip_limit_passed(used);
  if (number == SIGALRM) return TRIP_STALLED;
  if (!status) return TRIP_FINISHED;
  (void)snprintf(trip_run.status, sizeof trip_run.status, "%s %d", number ? "signal" : "exit code",
                 number ? number : code);
  return TRIP_CRASH;
}

static long trip_clock_seconds(void) {
  struct timeval now;
  gettimeofday(&now, NULL);
  return (long)now.tv_sec;
}

static void trip_run_program(int maze, int with_files, long allowed_ms) {
  struct trip_text given = trip_maze_text(maze);
  nftw(".", trip_on_clear, 8, FTW_DEPTH | FTW_PHYS);
  trip_save("../maze", given.bytes), trip_save(TRIP_OUT, ""), trip_save(TRIP_ERR, "");
  for (int at = 0; with_files && *trip_inputs[at]; at++) trip_save(trip_inputs[at], given.bytes);
  __builtin_free(given.bytes);
  trip_run.maze = maze, trip_run.allowed_ms = allowed_ms, *trip_run.status = 0, trip_run.paused = 0;

  (void)fflush(stdout);
  pid_t copy = trip_fork();
  if (copy < 0) trip_refused("no program may start another.");
  if (copy == 0) {
    trip_become_copy();
    return;
  }
  struct rusage used;
  int status = 0;
  long looked_at = trip_clock_seconds();
  while (wait4(copy, &status, WNOHANG, &used) == 0) {
    usleep(1000);
    if (trip_floods()) killpg(copy, SIGKILL);
    long now = trip_clock_seconds();
    trip_run.paused |= now - looked_at > 1, looked_at = now;
  }
  trip_run.milliseconds = trip_milliseconds(&used);
  trip_run.ending = trip_ending_of(status, &used);
  __builtin_memcpy(trip_run.paths[0], TRIP_OUT, sizeof TRIP_OUT);
  __builtin_memcpy(trip_run.paths[1], TRIP_ERR, sizeof TRIP_ERR);
  trip_run.outputs = 2;
  nftw(".", trip_on_list, 8, FTW_PHYS);
}
