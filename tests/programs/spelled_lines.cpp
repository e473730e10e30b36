// Right, but it spells out every line, letter by letter, at each step.
#include <iostream>
#include <queue>
#include <set>
#include <string>
using namespace std;

int power[9] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
int lines[8][3] = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};
string rows[25];
bool seen[19683 * 625];
queue<int> todo;
set<int> won;

bool wins(int board) {
  string letters;
  for (int i = 0; i < 9; i++, board /= 3) letters += ".MO"[board % 3];
  for (auto &line : lines) {
    string word;
    for (int square : line) word += letters[square];
    if (word == "MOO" || word == "OOM") return true;
  }
  return false;
}

void step(int at, int board) {
  const char *cell = &rows[at / 25][at % 25 * 3];
  if (cell[0] == '#') return;
  if (cell[0] == 'M' || cell[0] == 'O') {
    int weight = power[(cell[1] - '1') * 3 + cell[2] - '1'];
    if (board / weight % 3 == 0) board += weight * (cell[0] == 'M' ? 1 : 2);
  }
  if (wins(board)) won.insert(board);
  else if (!seen[board * 625 + at]) {
    seen[board * 625 + at] = true;
    todo.push(board * 625 + at);
  }
}

int main() {
  int n;
  cin >> n;
  for (int i = 0; i < n; i++) cin >> rows[i];
  for (int i = 0; i < n; i++)
    if (rows[i].find('B') != string::npos) step(i * 25 + rows[i].find('B') / 3, 0);
  for (; !todo.empty(); todo.pop())
    for (int d : {1, -1, 25, -25}) step(todo.front() % 625 + d, todo.front() / 625);
  cout << won.size() << endl;
}
