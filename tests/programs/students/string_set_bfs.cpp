#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

typedef pair<pair<int, int>, string> state;

int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                   {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

set<state> visited;
bool add(const state &s) { return visited.insert(s).second; }

bool isWinning(const string &s) {
  for (auto &l : lines) {
    if (s[l[0]] == 'M' && s[l[1]] == 'O' && s[l[2]] == 'O') return true;
    if (s[l[0]] == 'O' && s[l[1]] == 'O' && s[l[2]] == 'M') return true;
  }
  return false;
}

int main() {
  int n;
  cin >> n;
  vector<vector<string>> grid(n);
  queue<state> q;
  for (int i = 0; i < n; i++) {
    string row;
    cin >> row;
    for (int j = 0; j < n; j++) {
      grid[i].push_back(row.substr(j * 3, 3));
      if (grid[i][j] == "BBB") q.push({{i, j}, "---------"});
    }
  }
  set<string> winners;
  int dr[4] = {-1, 0, 1, 0};
  int dc[4] = {0, 1, 0, -1};
  while (!q.empty()) {
    state cur = q.front();
    q.pop();
    if (isWinning(cur.second)) {
      winners.insert(cur.second);
    }
    for (int d = 0; d < 4; d++) {
      int r = cur.first.first + dr[d];
      int c = cur.first.second + dc[d];
      const string &cell = grid[r][c];
      if (cell[0] == '#') continue;
      state nxt = {{r, c}, cur.second};
      if (cell[0] == 'M' || cell[0] == 'O') {
        int p = (cell[1] - '1') * 3 + (cell[2] - '1');
        if (nxt.second[p] == '-') nxt.second[p] = cell[0];
      }
      if (add(nxt)) q.push(nxt);
    }
  }
  cout << winners.size() << endl;
  return 0;
}
