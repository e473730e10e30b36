"""A fixed amount of the work that students' searches do: tuples, strings, a set and a queue."""

from collections import deque

SIDE = 11


def written(board: str, square: int) -> str:
    if square > 8 or board[square] != ".":
        return board
    return board[:square] + "M" + board[square + 1 :]


def search() -> int:
    start = (0, 0, "." * 9)
    seen = {start}
    waiting = deque([start])
    while waiting:
        row, column, board = waiting.popleft()
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = row + down, column + right
            if 0 <= r < SIDE and 0 <= c < SIDE:
                state = (r, c, written(board, (r * 7 + c * 3) % 23))
                if state not in seen:
                    seen.add(state)
                    waiting.append(state)
    return len(seen)


print(search())
