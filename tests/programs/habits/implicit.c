/* C as GCC takes it: nothing is declared first, and names are those of system calls. */
#include <stdio.h>
int n, y1, index;
inline int twice(int x) { return 2 * x; }
void read() { scanf("%d", &n); }

main() {
  char *word = malloc(9);
  srand(time(0));
  read();
  strcpy(word, twice(n) == 10 ? "ok" : "wrong");
  say(word);
}

void say(char *word) { puts(word); }
