/** In Python, which is the quicker download. It plays on after a win. */
export const BUGGY_EXAMPLE = `n = int(input())
maze = [input() for _ in range(n)]
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8),
         (0, 3, 6), (1, 4, 7), (2, 5, 8),
         (0, 4, 8), (2, 4, 6)]

def won(b):
    return any(b[i] + b[j] + b[k] in ("MOO", "OOM")
               for i, j, k in LINES)

todo = [(r, row.index("B") // 3, "." * 9)
        for r, row in enumerate(maze) if "B" in row]
seen = set(todo)
wins = set()
while todo:
    r, c, board = todo.pop()
    cell = maze[r][3 * c:3 * c + 3]
    if cell == "###":
        continue
    if cell[0] in "MO":
        i = 3 * int(cell[1]) + int(cell[2]) - 4
        if board[i] == ".":
            board = board[:i] + cell[0] + board[i + 1:]
            if won(board):
                wins.add(board)
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        state = (r + dr, c + dc, board)
        if state not in seen:
            seen.add(state)
            todo.append(state)
print(len(wins))
`;
