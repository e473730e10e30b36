#include <iostream>
#include <string>
#include <queue>
#include <unordered_set>
using namespace std;

// state = 9 board chars followed by row char and col char
string maze[25];

bool three(const string &s, int a, int b, int c)
{
    string t = "";
    t += s[a];
    t += s[b];
    t += s[c];
    return t == "MOO" || t == "OOM";
}

bool finished(const string &s)
{
    return three(s, 0, 1, 2) || three(s, 3, 4, 5) || three(s, 6, 7, 8) || three(s, 0, 3, 6)
        || three(s, 1, 4, 7) || three(s, 2, 5, 8) || three(s, 0, 4, 8) || three(s, 2, 4, 6);
}

int main()
{
    int N;
    cin >> N;
    string start = ".........";
    for (int i = 0; i < N; i++)
    {
        cin >> maze[i];
        size_t p = maze[i].find("BBB");
        if (p != string::npos)
        {
            start += char('a' + i);
            start += char('a' + p / 3);
        }
    }
    unordered_set<string> seen, winners;
    queue<string> todo;
    todo.push(start);
    seen.insert(start);
    const int DR[4] = {-1, 0, 1, 0}, DC[4] = {0, 1, 0, -1};
    while (!todo.empty())
    {
        string cur = todo.front();
        todo.pop();
        for (int d = 0; d < 4; d++)
        {
            string nxt = cur;
            nxt[9] += DR[d];
            nxt[10] += DC[d];
            string cell = maze[nxt[9] - 'a'].substr((nxt[10] - 'a') * 3, 3);
            if (cell[0] == '#')
                continue;
            if (cell[0] == 'M' || cell[0] == 'O')
            {
                int idx = (cell[1] - '1') * 3 + (cell[2] - '1');
                if (nxt[idx] == '.')
                {
                    nxt[idx] = cell[0];
                    if (finished(nxt))
                    {
                        winners.insert(nxt.substr(0, 9));
                        continue;
                    }
                }
            }
            if (seen.find(nxt) == seen.end())
            {
                seen.insert(nxt);
                todo.push(nxt);
            }
        }
    }
    cout << winners.size() << endl;
    return 0;
}
