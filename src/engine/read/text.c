#include "read/text.h"

enum { BYTE_ORDER_MARK = 0xFEFF };

static GlyphKind ascii_kind(uint32_t code) {
  /* clang-format off */
  switch (code) {
  case '\n': case '\r': case '\v': case '\f':
    return GLYPH_NEWLINE;
  case ' ': case '\t':
    return GLYPH_SPACE;
  case ',': case ';': case '|': case '+': case '[': case ']': case '{': case '}':
    return GLYPH_SEPARATOR;
  case '"': case '\'': case '`':
    return GLYPH_QUOTE;
  case '#': case '.':
    return GLYPH_WORD;
  default:
    return (code | ' ') - 'a' < 26 || code - '0' < 10 ? GLYPH_WORD : GLYPH_MARK;
  }
  /* clang-format on */
}

static GlyphKind unicode_kind(uint32_t code) {
  static const struct {
    uint16_t first, last;
    GlyphKind kind;
  } RANGES[] = {
      {0x0085, 0x0085, GLYPH_NEWLINE},   /* next line */
      {0x00A0, 0x00A0, GLYPH_SPACE},     /* no-break space */
      {0x00AD, 0x00AD, GLYPH_INVISIBLE}, /* soft hyphen */
      {0x2000, 0x200A, GLYPH_SPACE},     /* typographers' spaces */
      {0x200B, 0x200F, GLYPH_INVISIBLE}, /* zero-width spaces, joiners and direction marks */
      {0x2018, 0x201F, GLYPH_QUOTE},     /* curly quotes */
      {0x2028, 0x2029, GLYPH_NEWLINE},   /* line and paragraph separators */
      {0x202A, 0x202E, GLYPH_INVISIBLE}, /* direction embedding */
      {0x202F, 0x202F, GLYPH_SPACE},     /* narrow no-break space */
      {0x205F, 0x205F, GLYPH_SPACE},     /* mathematical space */
      {0x2060, 0x2069, GLYPH_INVISIBLE}, /* word joiner and its kin */
      {0x3000, 0x3000, GLYPH_SPACE},     /* ideographic space */
      {BYTE_ORDER_MARK, BYTE_ORDER_MARK, GLYPH_INVISIBLE},
  };
  for (unsigned i = 0; i < sizeof RANGES / sizeof *RANGES; i++) {
    if (code >= RANGES[i].first && code <= RANGES[i].last) return RANGES[i].kind;
  }
  return GLYPH_WORD;
}

/* A byte that is not UTF-8 is read as Windows-1252, where an ellipsis is 0x85. */
static Glyph stray_byte(uint8_t byte, int offset) {
  uint32_t code = byte == 0x85 ? ELLIPSIS : byte;
  return (Glyph){unicode_kind(code), code, offset + 1};
}

static Glyph decode(Text text, int offset) {
  uint8_t lead = text.bytes[offset];
  int length = __builtin_clz(~((uint32_t)lead << 24)); /* its leading ones */
  if (length < 2 || length > 4 || length > text.length - offset) return stray_byte(lead, offset);
  uint32_t code = lead & 0x7FU >> length;
  for (int i = 1; i < length; i++) {
    uint8_t byte = text.bytes[offset + i];
    if (byte >> 6 != 2) return stray_byte(lead, offset);
    code = code << 6 | (byte & 0x3FU);
  }
  return code < 0x80 ? stray_byte(lead, offset)
                     : (Glyph){unicode_kind(code), code, offset + length};
}

Glyph text_glyph(Text text, int offset) {
  if (offset >= text.length) return (Glyph){GLYPH_END, 0, offset};
  uint8_t byte = text.bytes[offset];
  if (byte >= 0x80) return decode(text, offset);
  bool crlf = byte == '\r' && offset + 1 < text.length && text.bytes[offset + 1] == '\n';
  return (Glyph){ascii_kind(byte), byte, offset + 1 + crlf};
}

void text_locate(Text text, Position *position) {
  position->line = position->column = 1;
  for (int offset = 0; offset < position->offset && offset < text.length;) {
    Glyph glyph = text_glyph(text, offset);
    if (glyph.kind == GLYPH_NEWLINE) {
      position->line++;
      position->column = 1;
    } else if (offset > 0 || glyph.code != BYTE_ORDER_MARK) {
      position->column++;
    }
    offset = glyph.end;
  }
}
