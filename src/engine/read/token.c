#include "read/token.h"

enum { NOT_A_CELL = -1, FULL_WIDTH_BYTES = 3 };

static bool is_digit(uint32_t code) { return code - '0' < 10; }

/* The offset of the next line's first word, if only punctuation leads there. */
static int past_line_break(Text text, int offset) {
  int line_end = text_skip(text, offset, ~(GLYPH_NEWLINE | GLYPH_WORD | GLYPH_END));
  if (text_glyph(text, line_end).kind != GLYPH_NEWLINE) return offset;
  return text_skip(text, line_end, ~(GLYPH_WORD | GLYPH_END));
}

/* Adds the next character to a cell, and returns it as the contest would write it. */
static uint32_t take_character(const Source *source, Token *cell) {
  int joined = source->is_wrapped ? past_line_break(source->text, cell->end) : cell->end;
  int offset = text_skip(source->text, joined, GLYPH_INVISIBLE);
  Glyph glyph = text_glyph(source->text, offset);
  bool is_lower_case = glyph.code - 'a' < 26;
  bool is_full_width = glyph.code < 0x80 && glyph.end - offset == FULL_WIDTH_BYTES;
  cell->repairs |= (joined > cell->end) << MTT_WARNING_WRAPPED_ROW |
                   (offset > joined) << MTT_WARNING_INVISIBLE_CHARACTER |
                   is_lower_case << MTT_WARNING_LOWER_CASE |
                   is_full_width << MTT_WARNING_FULL_WIDTH;
  cell->end = glyph.end;
  return is_lower_case ? glyph.code - 'a' + 'A' : glyph.code;
}

static int take_cell(const Source *source, Token *cell) {
  uint32_t first = take_character(source, cell);
  /* Excel saves an ellipsis as one byte that is not UTF-8. */
  if (first == ELLIPSIS || first == REPLACEMENT) {
    cell->repairs |= 1 << (first == ELLIPSIS ? MTT_WARNING_ELLIPSIS : MTT_WARNING_UNDECODABLE);
    return MTT_FLOOR;
  }
  bool is_paper = first == 'M' || first == 'O' || first == '0';
  if (!is_paper && first != '#' && first != '.' && first != 'B') return NOT_A_CELL;
  uint32_t row = take_character(source, cell);
  uint32_t column = take_character(source, cell);
  if (!is_paper) {
    if (row != first || column != first) return NOT_A_CELL;
    return first == '#' ? MTT_WALL : first == '.' ? MTT_FLOOR : TOKEN_START;
  }
  if (first == '0') cell->repairs |= 1 << MTT_WARNING_ZERO_FOR_O;
  if (row - '1' < 3 && column - '1' < 3)
    return (int)(3 * (row - '1') + column - '1') + (first == 'M' ? SQUARES : 0);
  return first != '0' && is_digit(row) && is_digit(column) ? TOKEN_BAD_SQUARE : NOT_A_CELL;
}

static Token take_number(Text text, Token number) {
  number.kind = TOKEN_NUMBER;
  for (Glyph digit; is_digit((digit = text_glyph(text, number.end)).code); number.end = digit.end) {
    if (number.value <= MAZE_MAX_SIZE) number.value = 10 * number.value + (int)digit.code - '0';
  }
  return number;
}

/* Moves the token to the next character that is part of a word, and returns that. */
static Glyph pass_gap(const Source *source, Token *token) {
  int hashes = token->gap ? source->comment_hashes : 0;
  for (;;) {
    Glyph glyph = text_glyph(source->text, token->offset);
    if (glyph.kind == GLYPH_NEWLINE) hashes = source->comment_hashes;
    if (glyph.code == '#' && hashes-- > 0) glyph.kind = GLYPH_MARK;
    if (glyph.kind & (GLYPH_WORD | GLYPH_END)) return glyph;
    token->gap |= (int)glyph.kind & ~GLYPH_INVISIBLE;
    token->offset = glyph.end;
  }
}

Token token_after(const Source *source, Token previous) {
  Token token = {.offset = previous.end, .gap = previous.end == 0 ? GLYPH_NEWLINE : 0};
  Glyph glyph = pass_gap(source, &token);
  token.line = previous.line + (token.gap & GLYPH_NEWLINE ? 1 : 0);
  token.end = token.offset;
  if (glyph.kind == GLYPH_END) return token;

  Token cell = token;
  cell.kind = TOKEN_CELL;
  cell.value = take_cell(source, &cell);
  /* Inside a word or a comment, an unreadable byte is a letter of some other alphabet. */
  bool in_prose = token.gap ? (token.gap & (GLYPH_MARK | GLYPH_BREAK)) == GLYPH_MARK
                            : previous.kind == TOKEN_LETTER;
  if (cell.value != NOT_A_CELL && !(glyph.code == REPLACEMENT && in_prose)) return cell;
  if (is_digit(glyph.code)) return take_number(source->text, token);
  token.kind = TOKEN_LETTER;
  token.value = (int)glyph.code;
  token.end = glyph.end;
  return token;
}
