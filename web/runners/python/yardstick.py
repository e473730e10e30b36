"""A fixed amount of the work that students' searches do: base-3 digits, nested lists and a stack.

A browser hardly slows a search that waits on a large set, and slows plain comparing three times
or more. This lies between them, so that neither kind is misjudged by much.
"""

SIDE = 13
SQUARES = 6
POWERS: list[int] = [3**square for square in range(SQUARES)]


def written(board: int, square: int, letter: int) -> int:
    if square >= SQUARES or board // POWERS[square] % 3:
        return board
    return board + letter * POWERS[square]


def search() -> int:
    seen = [[[False] * 3**SQUARES for _ in range(SIDE)] for _ in range(SIDE)]
    waiting = [(0, 0, 0)]
    states = 0
    while waiting:
        row, column, board = waiting.pop()
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = row + down, column + right
            if 0 <= r < SIDE and 0 <= c < SIDE:
                after = written(board, (r * 7 + c * 3) % 23, 1 + r % 2)
                if not seen[r][c][after]:
                    seen[r][c][after] = True
                    states += 1
                    waiting.append((r, c, after))
    return states


print(search())
