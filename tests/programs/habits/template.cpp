// What contest programmers write for GCC. It prints "ok" if each works as it does there.
#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2,popcnt")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>
using namespace std;
using namespace __gnu_pbds;
template <class T> using ordered = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
void show(long x) { cerr << x; }
void show(long long x) { cerr << x; }
mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());
const int BOARDS = pow(3, 9);
bool seen[BOARDS];
#define int long long

main() {
  rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = stack.rlim_max;
  setrlimit(RLIMIT_STACK, &stack);
  timeval now;
  gettimeofday(&now, nullptr);
  freopen("/dev/stdin", "r", stdin);
  freopen("/dev/null", "w", stderr);
  register int n = getchar_unlocked() - '0';
  int grid[n][n] = {{0}}, row[n] = {};
  char digits[] = {n + '0', 0};
  vector<uint> v{3, 1, 2};
  random_shuffle(v.begin(), v.end());
  shuffle(v.begin(), v.end(), rng);
  bitset<99> bits;
  bits[4] = bits[70] = 1;
  long big = 1L << 40;
  char text[40];
  sprintf(text, "%ld %.1Lf", big * n, 0.5L);
  assert(__gcd(12, 18) == 6 && __lg(big) == 40 && sizeof seen == 19683);
  assert(bits._Find_first() == 4 && bits._Find_next(4) == 70 && bits._Find_next(70) == 99);
  assert(regex_match(text, regex("5497558138880 0.5")) && digits[0] == '5');
  assert(!grid[n - 1][n - 1] && !row[n - 1] && clock() < 2 * CLOCKS_PER_SEC && M_PI > 3);
  assert((__int128)big * big / big == big && now.tv_sec > 1e9);
  system("pause");
  ofstream("/dev/stdout") << "ok\n";
}
