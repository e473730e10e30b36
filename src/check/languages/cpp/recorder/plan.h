#pragma once
#include "system.h"

// The mazes, and the settings that came with them.
static const char *const trip_endings[] = {"{{endings}}"};
static const char *const trip_inputs[] = {"{{inputs}}"};
static const char *const trip_table[] = {"{{mazes}}"};
enum { TRIP_KINDS, TRIP_ANSWER, TRIP_FOLLOW_UPS, TRIP_SAYS, TRIP_CELLS, TRIP_COLUMNS };
enum { TRIP_MAZES = sizeof trip_table / sizeof *trip_table / TRIP_COLUMNS };

#define TRIP_LIMIT_MS trip_number("{{limitMs}}")
#define TRIP_FIRST_MS trip_number("{{firstMs}}")
#define TRIP_TINY_MS trip_number("{{tinyMs}}")
#define TRIP_HURRIED_MS trip_number("{{hurriedMs}}")
#define TRIP_STALL_MS trip_number("{{stallMs}}")
#define TRIP_MEGABYTES trip_number("{{megabytes}}")
#define TRIP_FLOOD_BYTES trip_number("{{floodBytes}}")
#define TRIP_RECORD_BYTES trip_number("{{recordBytes}}")
#define TRIP_WHOLE trip_number("{{whole}}")
#define TRIP_SHOWN trip_number("{{shown}}")
#define TRIP_BRIEF trip_number("{{brief}}")

static int trip_is_digit(char letter) { return letter >= '0' && letter <= '9'; }

static long trip_number(const char *text) {
  long value = 0;
  for (; trip_is_digit(*text) && value < 100000000; text++) value = 10 * value + (*text - '0');
  return value;
}

static const char *trip_about(int maze, int column) {
  // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.UndefReturn): the table is filled in later.
  return trip_table[TRIP_COLUMNS * maze + column];
}

static int trip_is(int maze, char kind) {
  return __builtin_strchr(trip_about(maze, TRIP_KINDS), kind) != NULL;
}

// Bytes that grow as they are added to. They always end with a zero.
struct trip_text {
  char *bytes;
  long length, room;
};

static void trip_add(struct trip_text *text, const char *bytes, long length) {
  if (text->length + length >= text->room) {
    text->room = 2 * (text->length + length) + 1;
    char *larger = (char *)__builtin_realloc(text->bytes, (size_t)text->room);
    if (!larger) _exit(1);
    text->bytes = larger;
  }
  __builtin_memcpy(text->bytes + text->length, bytes, (size_t)length);
  text->length += length;
  text->bytes[text->length] = 0;
}

static void trip_add_words(struct trip_text *text, const char *words) {
  trip_add(text, words, (long)__builtin_strlen(words));
}

static void trip_add_number(struct trip_text *text, long value) {
  char digits[24];
  trip_add(text, digits, snprintf(digits, sizeof digits, "%ld", value));
}

static struct trip_text trip_new_text(const char *words) {
  struct trip_text text = {NULL, 0, 0};
  trip_add_words(&text, words);
  return text;
}

static struct trip_text trip_maze_text(int maze) {
  const char *cell = trip_about(maze, TRIP_CELLS);
  struct trip_text text = trip_new_text("");
  trip_add_number(&text, __builtin_strchr(cell, '/') - cell);
  for (trip_add_words(&text, "\n"); *cell; cell++) {
    int square = (*cell | 32) - 'a';
    char paper[] = {*cell >= 'a' ? 'O' : 'M', (char)('1' + square / 3), (char)('1' + square % 3),
                    0};
    const char *other = *cell == '/' ? "\n" : *cell == '*' ? "BBB" : *cell == '#' ? "###" : "...";
    trip_add_words(&text, *cell >= 'A' ? paper : other);
  }
  return text;
}
