#include <iostream>
#include <map>
#include <set>
#include <string>
using namespace std;

int n;
string cells[26][26];
bool used[26][26][4];
set<string> boards;
int mx[4] = {1, 0, -1, 0};
int my[4] = {0, 1, 0, -1};

bool three(string &b, int i, int j, int k) {
  string w = "";
  w += b[i];
  w += b[j];
  w += b[k];
  return w == "MOO" or w == "OOM";
}

void walk(int x, int y, string b) {
  char c = cells[x][y][0];
  if (c == 'M' or c == 'O') {
    int spot = 3 * (cells[x][y][1] - '0') + (cells[x][y][2] - '0') - 4;
    if (b[spot] == '_') {
      b[spot] = c;
      if (three(b, 0, 1, 2) or three(b, 3, 4, 5) or three(b, 6, 7, 8) or three(b, 0, 3, 6) or
          three(b, 1, 4, 7) or three(b, 2, 5, 8) or three(b, 0, 4, 8) or three(b, 2, 4, 6)) {
        if (boards.count(b) == 0) cout << b << endl;
        boards.insert(b);
        return;
      }
    }
  }
  for (int d = 0; d < 4; d++) {
    int nx = x + mx[d], ny = y + my[d];
    if (cells[nx][ny] == "###") continue;
    if (used[x][y][d]) continue;
    used[x][y][d] = true;
    walk(nx, ny, b);
    used[x][y][d] = false;
  }
}

int main() {
  cin >> n;
  int bx, by;
  for (int i = 0; i < n; i++) {
    string line;
    cin >> line;
    for (int j = 0; j < n; j++) {
      cells[i][j] = line.substr(3 * j, 3);
      if (cells[i][j] == "BBB") {
        bx = i;
        by = j;
      }
    }
  }
  walk(bx, by, "_________");
  cout << boards.size() << endl;
}
