#include "read/text.h"

enum { BYTE_ORDER_MARK = 0xFEFF, IDEOGRAPHIC_STOP = 0x3002 };
enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };

static GlyphKind kind_of(uint32_t code) {
  /* clang-format off */
  switch (code) {
  case '\n': case '\r': case '\v': case '\f': case 0x85: case 0x2028: case 0x2029:
    return GLYPH_NEWLINE;
  case ' ': case '\t': case 0xA0: case 0x202F: case 0x205F: case 0x3000:
    return GLYPH_SPACE;
  case ',': case ';': case '|': case '+': case '[': case ']': case '{': case '}':
    return GLYPH_SEPARATOR;
  case '"': case '\'': case '`':
    return GLYPH_QUOTE;
  case '#': case '.':
    return GLYPH_WORD;
  case 0xAD: case BYTE_ORDER_MARK:
    return GLYPH_INVISIBLE;
  default:
    break;
  }
  /* clang-format on */
  if (code < 0x80) return (code | ' ') - 'a' < 26 || code - '0' < 10 ? GLYPH_WORD : GLYPH_MARK;
  if (code - 0x2000 < 11) return GLYPH_SPACE; /* typographers' spaces */
  if (code - 0x2018 < 8) return GLYPH_QUOTE;  /* curly quotes */
  /* Zero-width spaces, joiners and direction marks. */
  if (code - 0x200B < 5 || code - 0x202A < 5 || code - 0x2060 < 10) return GLYPH_INVISIBLE;
  return GLYPH_WORD;
}

static Glyph decode(Text text, int offset) {
  const Glyph stray_byte = {GLYPH_WORD, REPLACEMENT, offset + 1};
  uint8_t lead = text.bytes[offset];
  int length = __builtin_clz(~((uint32_t)lead << 24)); /* its leading ones */
  if (length < 2 || length > 4 || length > text.length - offset) return stray_byte;
  uint32_t code = lead & 0x7FU >> length;
  for (int i = 1; i < length; i++) {
    uint8_t byte = text.bytes[offset + i];
    if (byte >> 6 != 2) return stray_byte;
    code = code << 6 | (byte & 0x3FU);
  }
  if (code < 0x80) return stray_byte;
  if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST) code -= FULL_WIDTH_FIRST - '!';
  if (code == IDEOGRAPHIC_STOP) code = '.';
  return (Glyph){kind_of(code), code, offset + length};
}

Glyph text_glyph(Text text, int offset) {
  if (offset >= text.length) return (Glyph){GLYPH_END, 0, offset};
  uint8_t byte = text.bytes[offset];
  if (byte >= 0x80) return decode(text, offset);
  uint8_t next = offset + 1 < text.length ? text.bytes[offset + 1] : 0;
  if (byte == '\\' && (next == 'n' || next == 'r' || next == 't'))
    return (Glyph){next == 't' ? GLYPH_SEPARATOR : GLYPH_ESCAPED_NEWLINE, byte, offset + 2};
  return (Glyph){kind_of(byte), byte, offset + 1 + (byte == '\r' && next == '\n')};
}

int text_skip(Text text, int offset, int kinds) {
  for (Glyph glyph; (glyph = text_glyph(text, offset)).kind & kinds;) offset = glyph.end;
  return offset;
}

void text_locate(Text text, Position *position) {
  position->line = position->column = 1;
  for (int offset = 0; offset < position->offset && offset < text.length;) {
    Glyph glyph = text_glyph(text, offset);
    bool is_escape = glyph.code == '\\' && glyph.end == offset + 2;
    if (offset > 0 || glyph.code != BYTE_ORDER_MARK) position->column += 1 + is_escape;
    if (glyph.kind == GLYPH_NEWLINE)
      *position = (Position){position->offset, position->line + 1, 1};
    offset = glyph.end;
  }
}
