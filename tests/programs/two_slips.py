# Searches boards alone. It forgets a diagonal, and plays on after a win.
from functools import lru_cache

n = int(input())
cells = [row[3 * c : 3 * c + 3] for row in [input() for _ in range(n)] for c in range(n)]
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8)]


@lru_cache(None)
def moves(filled):
    seen, found = {cells.index("BBB")}, set()
    todo = list(seen)
    for at in todo:
        for to in {at - n, at + n, at - 1, at + 1} - seen:
            seen.add(to)
            cell = cells[to]
            square = 3 * int(cell[1]) + int(cell[2]) - 4 if cell[0] in "MO" else None
            if square is not None and filled[square] == ".":
                found.add((square, cell[0]))
            elif cell != "###":
                todo.append(to)
    return found


boards, wins = ["........."], 0
known = set(boards)
for board in boards:
    if any(board[a] + board[b] + board[c] in ("MOO", "OOM") for a, b, c in LINES):
        wins += 1
    for square, letter in moves(board.replace("O", "M")):
        after = board[:square] + letter + board[square + 1 :]
        if after not in known:
            known.add(after)
            boards.append(after)
print(wins)
