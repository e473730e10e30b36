#include <iostream>
#include <set>
using namespace std;

int N;
char maze[25][25][3];
bool seen[25][25][19683];
int pw[10];
set<int> answers;

bool moo(int a, int b, int c) { return a == 1 && b == 2 && c == 2; }

bool won(int b) {
  int t[3][3];
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++) {
      t[i][j] = b % 3;
      b /= 3;
    }
  for (int i = 0; i < 3; i++) {
    if (moo(t[i][0], t[i][1], t[i][2]) || moo(t[i][2], t[i][1], t[i][0])) return true;
    if (moo(t[0][i], t[1][i], t[2][i]) || moo(t[2][i], t[1][i], t[0][i])) return true;
  }
  if (moo(t[0][0], t[1][1], t[2][2]) || moo(t[2][2], t[1][1], t[0][0])) return true;
  if (moo(t[0][2], t[1][1], t[2][0]) || moo(t[0][2], t[1][1], t[2][0])) return true;
  return false;
}

void dfs(int i, int j, int b) {
  if (maze[i][j][0] == '#' || seen[i][j][b]) return;
  seen[i][j][b] = true;
  if (maze[i][j][0] == 'M' || maze[i][j][0] == 'O') {
    int idx = (maze[i][j][1] - '1') * 3 + (maze[i][j][2] - '1');
    if (b / pw[idx] % 3 == 0) {
      b += pw[idx] * (maze[i][j][0] == 'M' ? 1 : 2);
      if (won(b)) {
        answers.insert(b);
        return;
      }
    }
  }
  dfs(i + 1, j, b);
  dfs(i - 1, j, b);
  dfs(i, j + 1, b);
  dfs(i, j - 1, b);
}

int main() {
  pw[0] = 1;
  for (int i = 1; i < 10; i++) pw[i] = pw[i - 1] * 3;
  cin >> N;
  int si = 0, sj = 0;
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) {
      cin >> maze[i][j][0] >> maze[i][j][1] >> maze[i][j][2];
      if (maze[i][j][0] == 'B') {
        si = i;
        sj = j;
      }
    }
  dfs(si, sj, 0);
  cout << answers.size() << endl;
}
