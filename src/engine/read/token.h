/* Characters as tokens: cells, numbers, and what stands around them. */
#pragma once

#include "maze.h"
#include "read/text.h"

typedef enum {
  TOKEN_END,
  TOKEN_NEWLINE,
  TOKEN_ESCAPED_NEWLINE, /* the two characters \n in a string literal */
  TOKEN_SPACE,
  TOKEN_INVISIBLE,
  TOKEN_SEPARATOR,
  TOKEN_QUOTE,
  TOKEN_MARK,
  TOKEN_LETTER, /* one character of a word */
  TOKEN_NUMBER,
  TOKEN_CELL,
} TokenKind;

/* Values of a cell token besides those of a Cell. */
enum { TOKEN_START = CELL_WALL + 1, TOKEN_BAD_SQUARE };

typedef struct {
  TokenKind kind;
  int offset;
  int value;   /* of a cell or a number; a number stops growing once past MAZE_MAX_SIZE */
  int repairs; /* one bit for each Note that the cell needed */
} Token;

/* A plain value: copy it to look ahead. */
typedef struct {
  Text text;
  int offset;
  int line_start;
  int comment_hashes; /* how many #s at the start of each line are a comment marker */
  int hashes_left;    /* of those, on this line */
  int wordy_lines;    /* so far; blank lines and lines of punctuation do not count */
  bool line_is_wordy;
} Scanner;

Scanner scanner_start(Text text, int comment_hashes);

Token scanner_next(Scanner *scanner);

static inline bool token_ends_row(Token token) { return token.kind <= TOKEN_ESCAPED_NEWLINE; }

static inline bool token_is_word(Token token) { return token.kind >= TOKEN_LETTER; }
