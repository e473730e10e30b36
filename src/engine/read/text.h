/* Bytes as characters: UTF-8, sorted into the few kinds that matter around a maze. */
#pragma once

#include "read/report.h"

typedef struct {
  const uint8_t *bytes;
  int length;
} Text;

typedef enum {
  GLYPH_END,
  GLYPH_NEWLINE,
  GLYPH_SPACE,
  GLYPH_INVISIBLE, /* takes no room, so it can hide inside a cell */
  GLYPH_SEPARATOR, /* may stand between cells */
  GLYPH_QUOTE,     /* a separator that can also begin a string literal */
  GLYPH_MARK,      /* other punctuation: it may stand around a row, but not in one */
  GLYPH_WORD,      /* a letter, a digit, or something that cells are made of */
} GlyphKind;

enum { ELLIPSIS = 0x2026 };

typedef struct {
  GlyphKind kind;
  uint32_t code;
  int end; /* the offset after it */
} Glyph;

Glyph text_glyph(Text text, int offset);

/* Fills in the line and column of the position's offset. */
void text_locate(Text text, Position *position);
