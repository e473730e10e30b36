// A correct breadth-first solution.
#include <array>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>

static int digit(int board, int weight) { return board / weight % 3; }

static bool wins(int board) {
  static const int lines[8][3] = {{1, 3, 9},     {27, 81, 243},  {729, 2187, 6561}, {1, 27, 729},
                                  {3, 81, 2187}, {9, 243, 6561}, {1, 81, 6561},     {9, 81, 729}};
  for (const auto &line : lines) {
    if (digit(board, line[1]) == 1 && digit(board, line[0]) * digit(board, line[2]) == 2)
      return true;
  }
  return false;
}

int main() {
  const int weights[9] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
  int size = 0;
  std::cin >> size;
  std::string cells;
  for (std::string row; std::cin >> row;) cells += row;
  std::vector<bool> seen(cells.size() * 19683);
  std::set<int> won;
  std::queue<std::array<int, 2>> waiting;
  for (waiting.push({static_cast<int>(cells.find('B')), 0}); !waiting.empty(); waiting.pop()) {
    for (const int step : {3, -3, 3 * size, -3 * size}) {
      const int at = waiting.front()[0] + step;
      int board = waiting.front()[1];
      if (cells[at] == 'M' || cells[at] == 'O') {
        const int weight = weights[3 * (cells[at + 1] - '1') + cells[at + 2] - '1'];
        board += digit(board, weight) ? 0 : weight * (1 + (cells[at] == 'M'));
      }
      if (cells[at] == '#' || seen[at * 19683 + board]) continue;
      seen[at * 19683 + board] = true;
      if (wins(board)) {
        won.insert(board);
      } else {
        waiting.push({at, board});
      }
    }
  }
  std::cout << won.size() << '\n';
}
