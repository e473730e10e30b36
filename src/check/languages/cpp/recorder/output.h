#pragma once
#include "run.h"

// What the latest run printed, and where the right answer is in it.
enum { TRIP_ANYWHERE = 1 << 24 };

// Of a line's numbers, which are the right answer: a bit for each of the first and last four.
struct trip_hits {
  long count;
  int first, last, any;
};

static void trip_count(struct trip_hits *hits, int hit) {
  if (hits->count < 4) hits->first |= hit << hits->count;
  hits->last = (hits->last << 1 | hit) & 15;
  hits->any |= hit;
  hits->count++;
}

static int trip_is_space(char letter) {
  return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

static const char *trip_past_digits(const char *at) {
  while (trip_is_digit(*at)) at++;
  return at;
}

static const char *trip_line_end(const char *line, const char *end) {
  while (line < end && *line != '\n') line++;
  return line;
}

static int trip_is_bare(const char *line, const char *end) {
  while (line < end && trip_is_space(*line)) line++;
  while (line < end && trip_is_space(end[-1])) end--;
  return line < end && trip_past_digits(line) == end;
}

static int trip_is_board_line(const char *line) {
  while (*line == ' ' || *line == '\t') line++;
  int named = !__builtin_strncmp(line, "board", 5) || !__builtin_strncmp(line, "Board", 5) ||
              !__builtin_strncmp(line, "BOARD", 5);
  return named && (line[5] < 'a' || line[5] > 'z') && line[5] != 'S';
}

static void trip_count_line(struct trip_hits *hits, const char *line, const char *end) {
  if (trip_is_board_line(line)) return;
  long answer = trip_number(trip_about(trip_run.maze, TRIP_ANSWER));
  for (const char *at = line; at < end; at++) {
    if (!trip_is_digit(*at)) continue;
    const char *after = trip_past_digits(at);
    int negative = at > line && at[-1] == '-' && (at - 1 == line || trip_is_space(at[-2]));
    int fraction = *after == '.' && trip_is_digit(after[1]);
    trip_count(hits, !negative && !fraction && trip_number(at) == answer);
    at = fraction ? trip_past_digits(after + 1) : after;
  }
}

static int trip_may_hold_answer(int output) {
  return trip_run.ending == TRIP_FINISHED && output != 1;
}

// A bit for each place that holds the right answer. The places are the first four and the last four
// of all numbers, of the numbers with no other on their line, and of the bare ones.
static int trip_places(void) {
  int places = 0;
  for (int output = 0; output < trip_run.outputs; output++) {
    if (!trip_may_hold_answer(output)) continue;
    struct trip_text text = trip_load(trip_run.paths[output]);
    struct trip_hits kinds[3] = {{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}};
    for (const char *line = text.bytes, *end; line < text.bytes + text.length; line = end + 1) {
      long before = kinds[0].count;
      end = trip_line_end(line, text.bytes + text.length);
      trip_count_line(&kinds[0], line, end);
      if (kinds[0].count == before + 1) trip_count_line(&kinds[1], line, end);
      if (trip_is_bare(line, end)) trip_count_line(&kinds[2], line, end);
    }
    for (int kind = 0; kind < 3; kind++)
      places |= kinds[kind].any * TRIP_ANYWHERE | (kinds[kind].first | kinds[kind].last << 4)
                                                      << 8 * kind;
    __builtin_free(text.bytes);
  }
  return places;
}

static int trip_is_plain(void) {
  struct trip_text text = trip_load(TRIP_OUT);
  int plain = trip_is_bare(text.bytes, text.bytes + text.length);
  __builtin_free(text.bytes);
  return plain;
}

// Adds the first four and the last four lines that may be the answer.
static void trip_add_likely(struct trip_text *kept, const char *from, const char *to) {
  const char *lines[8];
  int count = 0;
  for (const char *line = trip_line_end(from, to) + 1, *end; line < to; line = end + 1) {
    struct trip_hits hits = {0, 0, 0, 0};
    end = trip_line_end(line, to);
    if (end == to || end - line >= 100) continue;
    trip_count_line(&hits, line, end);
    if (!trip_is_bare(line, end) && !(hits.count == 1 && hits.any)) continue;
    if (count == 8) __builtin_memmove(lines + 4, lines + 5, 3 * sizeof *lines), count--;
    lines[count++] = line;
  }
  for (int at = 0; at < count; at++) {
    trip_add(kept, lines[at], trip_line_end(lines[at], to) - lines[at]);
    trip_add_words(kept, "\n[...]\n");
  }
}

// Both ends, and some lines between them that may be the answer.
static struct trip_text trip_abridged(int output, long ends) {
  struct trip_text text = trip_load(trip_run.paths[output]);
  if (text.length <= 2 * ends) return text;
  struct trip_text kept = trip_new_text("");
  const char *end = text.bytes + text.length, *head = text.bytes + ends - 1;
  const char *tail = trip_line_end(end - ends, end) + 1;
  while (head > text.bytes && *head != '\n') head--;
  if (head == text.bytes) head += ends;
  if (tail > end - 2) tail = end - ends;
  trip_add(&kept, text.bytes, head - text.bytes);
  trip_add_words(&kept, "\n[...]\n");
  if (trip_may_hold_answer(output)) trip_add_likely(&kept, head, tail);
  trip_add(&kept, tail, end - tail);
  __builtin_free(text.bytes);
  return kept;
}

static const char *trip_name_of(int output) {
  return __builtin_strchr(trip_run.paths[output], '/') + 1;
}

static void trip_add_facts(struct trip_text *facts, long ends) {
  struct trip_text maze = trip_maze_text(trip_run.maze);
  const char *parts[] = {trip_about(trip_run.maze, TRIP_SAYS), maze.bytes,
                         trip_about(trip_run.maze, TRIP_ANSWER),
                         trip_endings[2 * trip_run.ending + 1], trip_run.status};
  const char *const *part = parts;
  for (const char *at = "{{facts}}"; *at; at++) {
    if (*at == '%')
      trip_add_words(facts, *part++), at++;
    else
      trip_add(facts, at, 1);
  }
  __builtin_free(maze.bytes);
  for (int output = 0; output < trip_run.outputs; output++) {
    struct trip_text text = trip_abridged(output, ends);
    if (text.length > 0 || output == 0) {
      trip_add_words(facts, "--- "), trip_add_words(facts, trip_name_of(output));
      trip_add_words(facts, " ---\n"), trip_add(facts, text.bytes, text.length);
      if (!text.length || text.bytes[text.length - 1] != '\n') trip_add_words(facts, "\n");
    }
    __builtin_free(text.bytes);
  }
}
