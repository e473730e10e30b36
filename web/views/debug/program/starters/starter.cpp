#include <iostream>
#include <string>
using namespace std;

int n;
// maze[r][c] is "###", "...", "BBB" or a paper like "M13".
string maze[25][25];

int main() {
  cin >> n;
  for (int r = 0; r < n; r++) {
    string row;
    cin >> row;
    for (int c = 0; c < n; c++) {
      maze[r][c] = row.substr(3 * c, 3);
    }
  }

  // Count the different winning boards here.
  int answer = 0;

  cout << answer << "\n";
}
