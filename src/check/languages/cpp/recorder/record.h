#pragma once
#include "plan.h"

// One deflated stream, printed in short pieces that each carry the sum of all so far. An IDE links
// no library for that, so here is its simplest form: fixed codes (RFC 1951, section 3.2.6).
enum { TRIP_PIECE = 54, TRIP_WINDOW = 32768, TRIP_SHORTEST = 4, TRIP_LONGEST = 257 };

static struct {
  struct trip_text text;
  long deflated, size, sum, column, latest[1 << 14], earlier[TRIP_WINDOW];
  unsigned char piece[TRIP_PIECE + 2];
  int bits;
} trip_record;

static long trip_checksum(long sum, unsigned char next) { return (sum * 31 + next) % 99991; }

static void trip_print_piece(void) {
  const char *digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const unsigned char *bytes = trip_record.piece;
  int length = trip_record.bits / 8;
  if (!length) return;
  for (int at = 0; at < length; at++) trip_record.sum = trip_checksum(trip_record.sum, bytes[at]);
  trip_record.column += printf("[#");
  for (int bit = 0; bit < 8 * length; bit += 6) {
    int pair = bytes[bit / 8] << 8 | bytes[bit / 8 + 1];
    trip_record.column += printf("%c", digits[pair >> (10 - bit % 8) & 63]);
  }
  trip_record.column += printf("|%ld]", trip_record.sum);
  if (trip_record.column > 70) printf("\n"), trip_record.column = 0;
  trip_record.size += length;
  trip_record.bits = 0;
  __builtin_memset(trip_record.piece, 0, sizeof trip_record.piece);
}

// The lowest bit goes first.
static void trip_put(long value, int width) {
  for (int bit = 0; bit < width; bit++) {
    trip_record.piece[trip_record.bits / 8] |=
        (unsigned char)((value >> bit & 1) << trip_record.bits % 8);
    if (++trip_record.bits == 8 * TRIP_PIECE) trip_print_piece();
  }
}

static void trip_put_code(long code, int width) {
  while (width-- > 0) trip_put(code >> width, 1);
}

static void trip_put_symbol(long symbol) {
  if (symbol < 144)
    trip_put_code(48 + symbol, 8);
  else if (symbol < 256)
    trip_put_code(256 + symbol, 9);
  else if (symbol < 280)
    trip_put_code(symbol - 256, 7);
  else
    trip_put_code(symbol - 88, 8);
}

static void trip_put_repeat(long length, long distance) {
  int extra = 0;
  while ((length - 3) >> extra >= 8) extra++;
  trip_put_symbol(257 + 4 * extra + ((length - 3) >> extra));
  trip_put(length - 3, extra);
  for (extra = 0; (distance - 1) >> extra >= 4;) extra++;
  trip_put_code(2 * extra + ((distance - 1) >> extra), 5);
  trip_put(distance - 1, extra);
}

// Chains this place to the latest one that may begin with the same four bytes.
static void trip_remember(long at) {
  unsigned four = 0;
  if (at + TRIP_SHORTEST <= trip_record.text.length)
    __builtin_memcpy(&four, trip_record.text.bytes + at, TRIP_SHORTEST);
  long *latest = &trip_record.latest[four * 2654435761U >> 18];
  trip_record.earlier[at % TRIP_WINDOW] = *latest;
  *latest = at;
}

static long trip_longest_repeat(long at, long *distance) {
  const char *bytes = trip_record.text.bytes;
  long longest = 0, from = at;
  for (int tries = 0; tries < 32; tries++) {
    long length = 0;
    from = trip_record.earlier[from % TRIP_WINDOW];
    if (from <= 0 || at - from >= TRIP_WINDOW) break;
    while (length < TRIP_LONGEST && at + length < trip_record.text.length &&
           bytes[from + length] == bytes[at + length])
      length++;
    if (length > longest) longest = length, *distance = at - from;
  }
  return longest;
}

static void trip_field(const char *bytes, long length) {
  trip_add_number(&trip_record.text, length);
  trip_add_words(&trip_record.text, ":");
  trip_add(&trip_record.text, bytes, length);
}

static void trip_words_field(const char *words) {
  trip_field(words, (long)__builtin_strlen(words));
}

static void trip_number_field(long value) {
  char digits[24];
  trip_field(digits, snprintf(digits, sizeof digits, "%ld", value));
}

static void trip_end_entry(void) {
  long at = trip_record.deflated, distance = 0;
  trip_add_words(&trip_record.text, "\n");
  trip_put(2, 3);
  while (at < trip_record.text.length) {
    trip_remember(at);
    long length = trip_longest_repeat(at, &distance), next = at + 1;
    if (length < TRIP_SHORTEST)
      trip_put_symbol((unsigned char)trip_record.text.bytes[at]);
    else
      trip_put_repeat(length, distance), next = at + length;
    while (++at < next) trip_remember(at);
  }
  trip_record.deflated = at;
  trip_put_symbol(256);
  // An empty stored block brings the stream to the end of a byte.
  trip_put(0, 3);
  trip_put(0, -trip_record.bits & 7);
  trip_put(0, 16), trip_put(0xffff, 16);
  trip_print_piece();
}
