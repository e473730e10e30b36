#include <algorithm>
#include <iostream>
#include <set>
#include <stack>
#include <tuple>

struct Board {
  char c[9];
  Board() { std::fill(c, c + 9, '.'); }
  bool operator<(const Board &o) const {
    return std::lexicographical_compare(c, c + 8, o.c, o.c + 8);
  }
  void play(const std::string &m) {
    int i = (m[1] - '1') * 3 + (m[2] - '1');
    if (c[i] == '.') c[i] = m[0];
  }
  bool is(int a, int b, int d) const {
    if (c[b] != 'O') return false;
    return (c[a] == 'M' && c[d] == 'O') || (c[d] == 'M' && c[a] == 'O');
  }
  bool over() const {
    for (int k = 0; k < 3; ++k)
      if (is(3 * k, 3 * k + 1, 3 * k + 2) || is(k, k + 3, k + 6)) return true;
    return is(0, 4, 8) || is(2, 4, 6);
  }
};

std::set<Board> at[25][25];
std::string rows[25];

int main() {
  int n;
  std::cin >> n;
  std::stack<std::tuple<int, int, Board>> todo;
  for (int i = 0; i < n; ++i) {
    std::cin >> rows[i];
    auto p = rows[i].find("BBB");
    if (p != std::string::npos) todo.emplace(i, p / 3, Board());
  }
  std::set<Board> result;
  long long iters = 0;
  while (!todo.empty()) {
    auto [y, x, b] = todo.top();
    todo.pop();
    ++iters;
    std::string tile = rows[y].substr(x * 3, 3);
    if (tile[0] == '#') continue;
    if (tile[0] == 'M' || tile[0] == 'O') b.play(tile);
    if (b.over()) {
      result.insert(b);
      continue;
    }
    if (!at[y][x].insert(b).second) continue;
    todo.emplace(y + 1, x, b);
    todo.emplace(y - 1, x, b);
    todo.emplace(y, x + 1, b);
    todo.emplace(y, x - 1, b);
  }
  std::cout << "iters: " << iters << '\n';
  std::cout << result.size() << '\n';
}
