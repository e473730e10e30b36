/* Characters as tokens: cells, numbers and letters. All else is the gap between two tokens. */
#pragma once

#include "maze.h"
#include "read/text.h"

/* A text, and how to take it. */
typedef struct {
  Text text;
  int comment_hashes; /* how many #s at the start of each line are a comment marker */
  bool is_wrapped;    /* a line break may fall inside a cell */
} Source;

typedef enum { TOKEN_END, TOKEN_CELL, TOKEN_NUMBER, TOKEN_LETTER } TokenKind;

/* Values of a cell token besides those of a Content. */
enum { TOKEN_START = MTT_WALL + 1, TOKEN_BAD_SQUARE };

typedef struct {
  TokenKind kind;
  int value; /* the letter, the cell, or the number, which stops growing past MAZE_MAX_SIZE */
  int offset;
  int end;
  int line;    /* lines without a token do not count, so neighbouring rows differ by 1 */
  int gap;     /* the GlyphKinds that stand before it, but for invisible ones */
  int repairs; /* one bit for each Note that the cell needed */
} Token;

/* The first token is the one after (Token){0}. */
Token token_after(const Source *source, Token previous);

static inline bool token_is_word(Token token) { return token.kind > TOKEN_CELL; }

static inline bool token_is_hash(Token token) {
  return token.kind == TOKEN_LETTER && token.value == '#';
}
