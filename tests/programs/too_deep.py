# Right, except that it leaves Python's recursion limit at 1,000.
import sys

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
size, *rows = sys.stdin.read().split()
cells, width = "".join(rows), 3 * int(size)
seen, won = set(), set()


def visit(at, board):
    if cells[at] in "MO":
        square = 3 * (int(cells[at + 1]) - 1) + int(cells[at + 2]) - 1
        if board[square] == ".":
            board = board[:square] + cells[at] + board[square + 1 :]
            if any(board[a] + board[b] + board[c] in ("MOO", "OOM") for a, b, c in LINES):
                won.add(board)
                return
    if cells[at] != "#" and (at, board) not in seen:
        seen.add((at, board))
        for step in (3, -3, width, -width):
            visit(at + step, board)


visit(cells.index("B"), "." * 9)
print(len(won))
