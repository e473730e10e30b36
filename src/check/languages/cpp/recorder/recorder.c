#include "output.h"
#include "record.h"

// Decides which mazes to try, and when to stop. In a copy, each function returns at once.
static char trip_recorded[TRIP_MAZES + 1], trip_noisy[TRIP_MAZES + 1];
static long trip_slowest_ms;
static int trip_timeouts;

static void trip_attempt(int maze, long patience_ms, int with_files) {
  int tiny = trip_is(maze, 't');
  long allowed_ms = patience_ms + 3 * trip_slowest_ms;
  if (trip_is_copy) return;
  if (!tiny || allowed_ms > TRIP_LIMIT_MS) allowed_ms = TRIP_LIMIT_MS;
  trip_run_program(maze, with_files, allowed_ms);
  // A computer that stands still sets off the alarm too.
  if (trip_run.paused && trip_run.ending == TRIP_STALLED)
    trip_run_program(maze, with_files, allowed_ms);
  if (tiny && trip_run.ending == TRIP_FINISHED && trip_run.milliseconds > trip_slowest_ms)
    trip_slowest_ms = trip_run.milliseconds;
  trip_timeouts += trip_run.ending == TRIP_TIMEOUT || trip_run.ending == TRIP_STALLED;
}

static void trip_keep(int key, int whole) {
  if (trip_is_copy) return;
  trip_number_field(key), trip_words_field(trip_endings[2 * trip_run.ending]);
  trip_number_field(trip_run.milliseconds), trip_words_field(trip_run.status);
  for (int output = 0; output < trip_run.outputs; output++) {
    long ends = whole || trip_is(trip_run.maze, 'w') ? TRIP_WHOLE : TRIP_BRIEF;
    struct trip_text text = trip_abridged(output, ends);
    trip_words_field(trip_name_of(output)), trip_field(text.bytes, text.length);
    __builtin_free(text.bytes);
  }
  trip_end_entry();
  if (key >= 0) trip_recorded[key] = 1;
}

static void trip_ask(int maze, int whole) {
  if (trip_recorded[maze] || trip_timeouts > 1) return;
  trip_attempt(maze, trip_timeouts ? TRIP_HURRIED_MS : TRIP_TINY_MS, 1);
  trip_keep(maze, whole && trip_record.size < TRIP_RECORD_BYTES);
}

static void trip_follow_up(int step, int whole) {
  for (const char *at = trip_about(step, TRIP_FOLLOW_UPS); *at; at += *at == ' ') {
    trip_ask((int)trip_number(at), whole);
    at = trip_past_digits(at);
  }
}

// Adds the facts of the first run that did not look right.
static void trip_climb(struct trip_text *facts) {
  int steady = TRIP_ANYWHERE - 1, stopped = 0;
  for (int step = 0; !stopped && trip_is(step, 's'); step++) {
    trip_timeouts = 0;
    trip_attempt(step, step ? TRIP_TINY_MS : TRIP_FIRST_MS, 1);
    if (trip_is_copy) return;
    int places = trip_places();
    steady &= places;
    stopped = !places;
    int doubted = !steady && !facts->length;
    trip_keep(step, stopped || doubted);
    if (doubted) trip_add_facts(facts, TRIP_SHOWN);
    if ((stopped || doubted) && !trip_timeouts)
      trip_follow_up(step, 1);
    else
      trip_noisy[step] = (char)!trip_is_plain();
  }
  for (int maze = 0; facts->length && maze < TRIP_MAZES; maze++)
    if (trip_is(maze, 'w')) trip_ask(maze, 1);
  for (int step = 0; facts->length && step < TRIP_MAZES; step++)
    if (trip_noisy[step]) trip_follow_up(step, 0);
}

// Lets the page see whether the program was edited. It is -1 if the source cannot be found.
static long trip_fingerprint(void) {
  struct trip_text text = trip_load(__FILE__);
  const char *end = __builtin_strstr(text.bytes, "\n// --8<--");
  long sum = end ? 0 : -1;
  for (const char *at = text.bytes; end && at < end; at++)
    if (*at == '\n' || (*at >= '!' && *at <= '~')) sum = trip_checksum(sum, (unsigned char)*at);
  __builtin_free(text.bytes);
  return sum;
}

static void trip_open_record(long fingerprint) {
  const char *slash = __builtin_strrchr(__FILE__, '/');
  printf("%s", "{{opening}}");
  trip_words_field("{{ticket}}"), trip_words_field(slash ? slash + 1 : __FILE__);
  trip_number_field(fingerprint);
  trip_number_field(trip_limit(RLIMIT_STACK, TRIP_MEGABYTES << 20) >> 20);
#ifndef __OPTIMIZE__
  trip_words_field("unoptimised");
#endif
  trip_end_entry();
}

static void trip_say(struct trip_text *text) {
  (void)fwrite(text->bytes, 1, (size_t)text->length, stdout);
  text->length = 0;
}

static void trip_enter(const char *folder) {
  if (fchdir(openat(AT_FDCWD, folder, O_RDONLY))) trip_refused("/tmp cannot be written to.");
}

// Only the copies return from here, and go on to the program's globals and its main.
__attribute__((constructor(101))) static void trip_main(void) {
  static struct trip_text facts;
  long fingerprint = trip_fingerprint();
  char folder[64];
  int tries = 0;
  do (void)snprintf(folder, sizeof folder, "/tmp/maze-tac-toe-%d-%d", (int)getpid(), tries);
  while (mkdirat(AT_FDCWD, folder, 0700) && ++tries < 1000);
  if (tries == 1000) trip_refused("/tmp cannot be written to.");
  trip_enter(folder), mkdirat(AT_FDCWD, "work", 0700), trip_enter("work");

  trip_limit(RLIMIT_STACK, TRIP_MEGABYTES << 20);
  if (trip_is(TRIP_MAZES - 1, 'o')) {
    trip_attempt(TRIP_MAZES - 1, TRIP_LIMIT_MS, 1);
    if (trip_is_copy) return;
    trip_add_facts(&facts, TRIP_FLOOD_BYTES), trip_say(&facts);
  }
  trip_open_record(fingerprint);
  for (int maze = 0; maze < TRIP_MAZES; maze++)
    if (trip_is(maze, 'f')) trip_attempt(maze, TRIP_TINY_MS, 0), trip_keep(-1, 1);
  trip_climb(&facts);
  if (trip_is_copy) return;
  printf("\n%s", facts.length ? "" : "{{allSeen}}");
  trip_say(&facts);
  printf("%s", "{{closing}}");
  (void)fflush(stdout);
  nftw(folder, trip_on_clear, 8, FTW_DEPTH | FTW_PHYS);
  unlinkat(AT_FDCWD, folder, AT_REMOVEDIR);
  _exit(0);
}
