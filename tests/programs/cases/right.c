#include <stdio.h>
#include <stdlib.h>

char maze[25][80];
char *seen;
char counted[19683];
char result[19683];
int power[9] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
int lines[8][3] = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};
int n, answer;

struct state { char row, col; short board; };
struct state *queue;
int head, tail;

int wins(int board) {
    if (result[board]) return result[board] - 1;
    result[board] = 1;
    for (int i = 0; i < 8; i++) {
        int a = board / power[lines[i][0]] % 3;
        int b = board / power[lines[i][1]] % 3;
        int c = board / power[lines[i][2]] % 3;
        if (b == 2 && a + c == 3) result[board] = 2;
    }
    return result[board] - 1;
}

void visit(int row, int col, int board) {
    char *cell = &maze[row][3 * col];
    if (cell[0] == '#') return;
    if (cell[0] == 'M' || cell[0] == 'O') {
        int square = (cell[1] - '1') * 3 + cell[2] - '1';
        if (board / power[square] % 3 == 0) board += power[square] * (cell[0] == 'M' ? 1 : 2);
        if (wins(board)) {
            if (!counted[board]) answer++;
            counted[board] = 1;
            return;
        }
    }
    int key = (board * n + row) * n + col;
    if (seen[key]) return;
    seen[key] = 1;
    struct state next = {row, col, board};
    queue[tail++] = next;
}

int main(void) {
    scanf("%d", &n);
    seen = calloc(19683 * n * n, 1);
    queue = malloc(19683 * n * n * sizeof(struct state));
    for (int i = 0; i < n; i++) scanf("%s", maze[i]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (maze[i][3 * j] == 'B') visit(i, j, 0);
    while (head < tail) {
        struct state s = queue[head++];
        visit(s.row + 1, s.col, s.board);
        visit(s.row - 1, s.col, s.board);
        visit(s.row, s.col + 1, s.board);
        visit(s.row, s.col - 1, s.board);
    }
    printf("%d\n", answer);
    return 0;
}
