#include "read/run.h"

/* In bytes. More between two cells, or against the end of a run, are words and not damage. */
enum { LONGEST_DAMAGE = 4 };

/* A number at the start of its line or its string literal. */
static bool could_be_size(Token token) {
  return token.kind == TOKEN_NUMBER && token.gap & (GLYPH_BREAK | GLYPH_QUOTE);
}

static int odd_hashes(Text text, int offset) {
  int count = 0;
  for (Glyph glyph; (glyph = text_glyph(text, offset)).code == '#'; offset = glyph.end) count++;
  return count % 3;
}

/* Passes the words before the next cell. */
static Run begin_run(const Source *source, Token previous) {
  Run run = {0};
  Token word = {0}; /* the first token of the word that is going on */
  int word_bytes = 0;
  for (;; previous = run.first) {
    Token token = run.first = token_after(source, previous);
    if (token.gap & GLYPH_NEWLINE) run.odd_hashes = odd_hashes(source->text, token.offset);
    bool follows_size = token.kind == TOKEN_CELL && could_be_size(previous);
    if (word_bytes > 0 && (token.gap & GLYPH_BREAK || follows_size)) {
      run.size = could_be_size(previous) ? previous : (Token){0};
      word = (Token){0};
      word_bytes = 0;
    }
    bool is_broken_wall = token_is_hash(word) && token.gap == GLYPH_MARK; /* as in #?# */
    if (!token_is_word(word) || (token.gap && !is_broken_wall)) word = token;
    if (!token_is_word(token)) break;
    if (!token_is_hash(token)) word_bytes += token.end - token.offset;
  }
  run.damage = token_is_word(word) ? word.offset : NOWHERE;
  run.among_words = word_bytes > (token_is_word(word) ? LONGEST_DAMAGE : 0);
  return run;
}

static void add_cell(Run *run, Token cell, bool touches) {
  run->last = cell;
  run->cells++;
  run->walls += cell.value == MTT_WALL;
  run->groups += !touches;
  run->first_group += run->groups == 1;
  run->has_paper |= cell.value < MTT_FLOOR;
  run->has_start |= cell.value == TOKEN_START;
}

/* Judges the words that follow the last cell. */
static void end_run(const Source *source, Run *run, int word_bytes) {
  /* Words in front count as a gloss only if there are more between the cells. */
  run->glosses += run->among_words && run->glosses > 0 && run->damage != NOWHERE;
  bool touches_word = word_bytes > 0 && !token_after(source, run->last).gap;
  if (touches_word && run->damage == NOWHERE) run->damage = run->last.end;
  run->among_words |= word_bytes > (touches_word ? LONGEST_DAMAGE : 0);
}

Run run_after(const Source *source, Token previous) {
  Run run = begin_run(source, previous);
  if (run.first.kind == TOKEN_END) return run;
  add_cell(&run, run.first, false);

  int word_bytes = 0; /* since the last cell */
  for (Token token = run.first; !run.is_split;) {
    token = token_after(source, token);
    bool goes_on = source->is_wrapped && token.kind == TOKEN_CELL && word_bytes == 0;
    if (goes_on && token.gap & GLYPH_NEWLINE) token.gap = 0;
    if (token.kind == TOKEN_END || token.gap & GLYPH_BREAK) break;
    run.glosses += token_is_word(token) && word_bytes == 0;
    if (token_is_word(token)) word_bytes += token.end - token.offset;
    run.is_split = token.kind == TOKEN_CELL && word_bytes > LONGEST_DAMAGE;
    run.glosses += run.is_split && token_is_word(token_after(source, token));
    if (token_is_word(token) || run.is_split) continue;
    if (run.damage == NOWHERE && (word_bytes > 0 || token.gap & GLYPH_MARK))
      run.damage = text_skip(source->text, run.last.end, ~(GLYPH_WORD | GLYPH_MARK));
    add_cell(&run, token, word_bytes == 0 && !token.gap);
    word_bytes = 0;
  }
  end_run(source, &run, word_bytes);
  return run;
}

bool run_is_row(const Run *run, int size) {
  if (run_is_legend(run)) return false;
  bool fits = size > 1 && (run->cells == size || run->cells == (int64_t)size * size);
  if (fits && run->damage == NOWHERE) return true;
  if (!run->among_words) return run->walls > 0 || run->groups < run->cells;
  return run->walls > 0 && (run->cells > 2 || (run->is_split && run->first.gap & GLYPH_NEWLINE));
}

Run run_next_row(const Source *source, Token previous, int size) {
  Run run = run_after(source, previous);
  while (run.cells > 0 && !run_is_row(&run, size) && (run.cells < 3 || run.cells < size - 1))
    run = run_after(source, run.last);
  return run;
}
