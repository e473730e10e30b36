n = int(input())
maze = [input() for _ in range(n)]
LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


def won(board: str) -> bool:
    words = ["".join(board[int(i)] for i in line) for line in LINES]
    return "MOO" in words or "OOM" in words


r, c = divmod("".join(maze).index("B") // 3, n)
todo = [(r, c, ".........")]
seen = set(todo)
wins = set()
while todo:
    r, c, board = todo.pop()
    cell = maze[r][3 * c : 3 * c + 3]
    if cell == "###":
        continue
    if cell[0] in "MO":
        i = 3 * int(cell[1]) + int(cell[2]) - 4
        if board[i] == ".":
            board = board[:i] + cell[0] + board[i + 1 :]
            if won(board):
                wins.add(board)
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        state = (r + dr, c + dc, board)
        if state not in seen:
            seen.add(state)
            todo.append(state)
print(len(wins))
