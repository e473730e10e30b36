// This is compiled once before the first check, and never run. A browser optimises only code
// that it has seen at work, so this takes Clang through what students' programs use.
#include <bits/stdc++.h>

int main() {
  std::vector<std::string> rows(3);
  std::set<std::string> seen;
  std::queue<std::pair<int, std::string>> waiting;
  for (std::string &row : rows) {
    std::cin >> row;
    waiting.emplace(0, row.substr(1) + "M");
  }
  for (; !waiting.empty(); waiting.pop()) seen.insert(waiting.front().second);
  std::cout << seen.size() << '\n';
}
