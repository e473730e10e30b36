/* The plain search as a whole program. Like the search itself, it trusts the file that it is given.
 */
#include <stdio.h>

int plain_search(const char *text);

int main(int argc, char **argv) {
  static char text[4096];
  FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (!file) return 1;
  size_t length = fread(text, 1, sizeof text - 1, file);
  (void)fclose(file);
  return length == 0 || printf("%d\n", plain_search(text)) < 0;
}
