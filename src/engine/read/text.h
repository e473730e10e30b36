/* Bytes as characters: UTF-8, sorted into the few kinds that matter around a maze. */
#pragma once

#include "read/report.h"

typedef struct {
  const uint8_t *bytes;
  int length;
} Text;

/* One bit each, so that they combine into sets. */
typedef enum {
  GLYPH_END = 1,
  GLYPH_WORD = 2, /* a letter, a digit, or something that cells are made of */
  GLYPH_NEWLINE = 4,
  GLYPH_ESCAPED_NEWLINE = 8, /* the two characters \n in a string literal */
  GLYPH_SPACE = 16,
  GLYPH_INVISIBLE = 32, /* takes no room, so it can hide inside a cell */
  GLYPH_SEPARATOR = 64, /* may stand between cells */
  GLYPH_QUOTE = 128,    /* a separator that can also begin a string literal */
  GLYPH_MARK = 256,     /* other punctuation: it may stand around a row, but not in one */
  GLYPH_BREAK = GLYPH_NEWLINE | GLYPH_ESCAPED_NEWLINE,
  GLYPH_BLANK = GLYPH_NEWLINE | GLYPH_SPACE | GLYPH_INVISIBLE,
} GlyphKind;

enum { ELLIPSIS = 0x2026, REPLACEMENT = 0xFFFD };

typedef struct {
  GlyphKind kind;
  uint32_t code; /* REPLACEMENT for a byte that is not UTF-8; ASCII for a full-width character */
  int end;       /* the offset after it */
} Glyph;

Glyph text_glyph(Text text, int offset);

/* The offset of the first character from `offset` on that is not of these kinds. */
int text_skip(Text text, int offset, int kinds);

/* Fills in the line and column of the position's offset. */
void text_locate(Text text, Position *position);
