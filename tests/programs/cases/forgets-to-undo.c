/* Bug: the board is global, and a letter stays on it when the search backs up. */
#include <stdio.h>

char maze[25][80];
char seen[25][25][19683];
char counted[19683];
int board[3][3];
int n, answer;

int moo(int a, int b, int c) {
    return b == 2 && a + c == 3;
}

int wins() {
    for (int i = 0; i < 3; i++)
        if (moo(board[i][0], board[i][1], board[i][2]) || moo(board[0][i], board[1][i], board[2][i])) return 1;
    return moo(board[0][0], board[1][1], board[2][2]) || moo(board[0][2], board[1][1], board[2][0]);
}

int code() {
    int value = 0;
    for (int i = 0; i < 9; i++) value = 3 * value + board[i / 3][i % 3];
    return value;
}

void dfs(int r, int c) {
    char *cell = &maze[r][3 * c];
    if (cell[0] == '#' || wins()) return;
    if ((cell[0] == 'M' || cell[0] == 'O') && board[cell[1] - '1'][cell[2] - '1'] == 0)
        board[cell[1] - '1'][cell[2] - '1'] = cell[0] == 'M' ? 1 : 2;
    if (seen[r][c][code()]) return;
    seen[r][c][code()] = 1;
    if (wins()) {
        if (!counted[code()]) answer++;
        counted[code()] = 1;
        return;
    }
    dfs(r + 1, c);
    dfs(r - 1, c);
    dfs(r, c + 1);
    dfs(r, c - 1);
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%s", maze[i]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (maze[i][3 * j] == 'B') dfs(i, j);
    printf("%d\n", answer);
    return 0;
}
