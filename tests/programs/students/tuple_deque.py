from collections import deque

n = int(input())
maze = []
for i in range(n):
    s = input()
    maze.append([s[j:j+3] for j in range(0, 3*n, 3)])
    if "BBB" in maze[i]:
        start = (i, maze[i].index("BBB"), ("",)*9)

LINES = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]

def win(b):
    for x, y, z in LINES:
        if b[x]+b[y]+b[z] == "MOO":
            return True
    return False

q = deque([start])
seen = {start}
wins = set()
while q:
    r, c, b = q.popleft()
    for nr, nc in ((r+1,c),(r-1,c),(r,c+1),(r,c-1)):
        cell = maze[nr][nc]
        if cell == "###":
            continue
        nb = b
        if cell[0] in "MO":
            k = (int(cell[1])-1)*3 + int(cell[2])-1
            if b[k] == "":
                nb = b[:k] + (cell[0],) + b[k+1:]
                if win(nb):
                    wins.add(nb)
                    continue
        if (nr, nc, nb) not in seen:
            seen.add((nr, nc, nb))
            q.append((nr, nc, nb))
print(wins)
print(len(wins))
