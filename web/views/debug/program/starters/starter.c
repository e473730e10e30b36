#include <stdio.h>
#include <stdlib.h>

int n;
// maze[r][c] is "###", "...", "BBB" or a paper like "M13".
char maze[25][25][4];

int main(void) {
  char size[4];
  if (scanf("%3s", size) != 1) return 1;
  n = (int)strtol(size, NULL, 10);
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      if (scanf("%3s", maze[r][c]) != 1) return 1;
    }
  }

  // Count the different winning boards here.
  int answer = 0;

  printf("%d\n", answer);
  return 0;
}
