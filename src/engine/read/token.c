#include "read/token.h"

Scanner scanner_start(Text text, int comment_hashes) {
  return (Scanner){.text = text, .comment_hashes = comment_hashes, .hashes_left = comment_hashes};
}

static bool is_digit(uint32_t code) { return code - '0' < 10; }

static uint32_t upper_case(uint32_t code, Token *token) {
  if (code - 'a' >= 26) return code;
  token->repairs |= 1 << MTT_WARNING_LOWER_CASE;
  return code - 'a' + 'A';
}

/* The next character of a cell, past any invisible ones. */
static uint32_t cell_character(Text text, int *offset, Token *token) {
  Glyph glyph = text_glyph(text, *offset);
  for (; glyph.kind == GLYPH_INVISIBLE; glyph = text_glyph(text, glyph.end)) {
    token->repairs |= 1 << MTT_WARNING_INVISIBLE_CHARACTER;
  }
  *offset = glyph.end;
  return upper_case(glyph.code, token);
}

enum { NOT_A_CELL = -1 };

static int paper_value(uint32_t letter, uint32_t row, uint32_t column) {
  if (row - '1' < 3 && column - '1' < 3) {
    return (int)(3 * (row - '1') + column - '1') + (letter == 'M' ? SQUARES : 0);
  }
  return letter != '0' && is_digit(row) && is_digit(column) ? TOKEN_BAD_SQUARE : NOT_A_CELL;
}

static int cell_value(Text text, int *offset, Token *token) {
  uint32_t first = cell_character(text, offset, token);
  if (first == ELLIPSIS) {
    token->repairs |= 1 << MTT_WARNING_ELLIPSIS;
    return CELL_FLOOR;
  }
  bool is_paper = first == 'M' || first == 'O' || first == '0';
  if (!is_paper && first != '#' && first != '.' && first != 'B') return NOT_A_CELL;
  if (first == '0') token->repairs |= 1 << MTT_WARNING_ZERO_FOR_O;

  uint32_t second = cell_character(text, offset, token);
  uint32_t third = cell_character(text, offset, token);
  if (is_paper) return paper_value(first, second, third);
  if (second != first || third != first) return NOT_A_CELL;
  if (first == 'B') return TOKEN_START;
  return first == '#' ? CELL_WALL : CELL_FLOOR;
}

static void scan_number(Scanner *scanner, Token *token) {
  *token = (Token){.kind = TOKEN_NUMBER, .offset = token->offset};
  scanner->offset = token->offset;
  const Text text = scanner->text;
  for (; scanner->offset < text.length && is_digit(text.bytes[scanner->offset]);
       scanner->offset++) {
    int digit = text.bytes[scanner->offset] - '0';
    if (token->value <= MAZE_MAX_SIZE) token->value = 10 * token->value + digit;
  }
}

static void scan_word(Scanner *scanner, Token *token, Glyph glyph) {
  if (glyph.code == '#' && scanner->hashes_left > 0) {
    scanner->hashes_left--;
    token->kind = TOKEN_MARK;
    return;
  }
  scanner->hashes_left = 0;
  scanner->wordy_lines += !scanner->line_is_wordy;
  scanner->line_is_wordy = true;

  int end = token->offset;
  token->value = cell_value(scanner->text, &end, token);
  if (token->value != NOT_A_CELL) {
    token->kind = TOKEN_CELL;
    scanner->offset = end;
  } else if (is_digit(glyph.code)) {
    scan_number(scanner, token);
  }
}

static void scan_escape(Scanner *scanner, Token *token) {
  Glyph letter = text_glyph(scanner->text, scanner->offset);
  if (letter.code != 'n' && letter.code != 'r' && letter.code != 't') return;
  token->kind = letter.code == 't' ? TOKEN_SEPARATOR : TOKEN_ESCAPED_NEWLINE;
  scanner->offset = letter.end;
}

Token scanner_next(Scanner *scanner) {
  static const TokenKind KINDS[] = {
      [GLYPH_END] = TOKEN_END,
      [GLYPH_NEWLINE] = TOKEN_NEWLINE,
      [GLYPH_SPACE] = TOKEN_SPACE,
      [GLYPH_INVISIBLE] = TOKEN_INVISIBLE,
      [GLYPH_SEPARATOR] = TOKEN_SEPARATOR,
      [GLYPH_QUOTE] = TOKEN_QUOTE,
      [GLYPH_MARK] = TOKEN_MARK,
      [GLYPH_WORD] = TOKEN_LETTER,
  };
  Glyph glyph = text_glyph(scanner->text, scanner->offset);
  Token token = {.kind = KINDS[glyph.kind], .offset = scanner->offset};
  scanner->offset = glyph.end;
  if (glyph.kind == GLYPH_WORD) {
    scan_word(scanner, &token, glyph);
  } else if (glyph.kind == GLYPH_NEWLINE) {
    scanner->line_start = scanner->offset;
    scanner->hashes_left = scanner->comment_hashes;
    scanner->line_is_wordy = false;
  } else if (glyph.code == '\\') {
    scan_escape(scanner, &token);
  }
  return token;
}
