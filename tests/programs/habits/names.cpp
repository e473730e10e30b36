// Globals whose names GCC's <iostream> leaves free, and what it brings in unasked.
#include <iostream>
#include <set>
using namespace std;
int count, y1, index, sort[3];
bool visit[3], access[3], read, write[2], close;
set<int> list;

int main() {
  string word;
  cin >> word;
  count = y1 = index = stoi(word) + list.count(1);
  visit[count % 3] = access[count % 3] = write[count % 2] = read = close = isdigit(word[0]);
  basic_string<int> both(1, abs(count));
  both += rand() % 2;
  uint64_t most = max(both[0], (both + both)[3]) * (both < both + both);
  printf(most == 5 && visit[2] && access[2] ? "ok\n" : "wrong\n");
  exit(0);
}
