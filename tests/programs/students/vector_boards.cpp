#include <fstream>
#include <iostream>
#include <set>
#include <string>
#include <vector>

using namespace std;

ifstream fin("tictactoe.in");
ofstream fout("tictactoe.out");

struct Square {
  char type;
  int row, col;
};

Square maze[25][25];
bool explored[25][25][20000];
set<vector<vector<char>>> solutions;

int toNumber(vector<vector<char>> &board) {
  int total = 0;
  for (int i = 0; i < 9; i++) {
    total *= 3;
    if (board[i / 3][i % 3] == 'M')
      total += 1;
    else if (board[i / 3][i % 3] == 'O')
      total += 2;
  }
  return total;
}

bool hasMoo(vector<vector<char>> &b) {
  for (int i = 0; i < 3; i++) {
    string across = {b[i][0], b[i][1], b[i][2]};
    if (across == "MOO" || across == "OOM") return true;
  }
  for (int i = 0; i < 3; i++) {
    string down = {b[0][i], b[1][i], b[2][i]};
    if (down == "MOO") return true;
  }
  string d1 = {b[0][0], b[1][1], b[2][2]};
  string d2 = {b[2][0], b[1][1], b[0][2]};
  return d1 == "MOO" || d1 == "OOM" || d2 == "MOO" || d2 == "OOM";
}

void explore(int i, int j, vector<vector<char>> board) {
  Square here = maze[i][j];
  if (here.type == '#') return;
  if (here.type == 'M' || here.type == 'O') {
    board[here.row][here.col] = here.type;
  }
  int number = toNumber(board);
  if (explored[i][j][number]) return;
  explored[i][j][number] = true;
  if (hasMoo(board)) {
    solutions.insert(board);
    return;
  }
  explore(i - 1, j, board); // up
  explore(i + 1, j, board); // down
  explore(i, j - 1, board); // left
  explore(i, j + 1, board); // right
}

int main() {
  int size, startI = 0, startJ = 0;
  fin >> size;
  for (int i = 0; i < size; i++) {
    for (int j = 0; j < size; j++) {
      char a, b, c;
      fin >> a >> b >> c;
      maze[i][j] = {a, b - '1', c - '1'};
      if (a == 'B') {
        startI = i;
        startJ = j;
      }
    }
  }
  explore(startI, startJ, vector<vector<char>>(3, vector<char>(3, ' ')));
  fout << solutions.size() << endl;
  return 0;
}
