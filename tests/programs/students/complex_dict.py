import sys


def main():
    n, *rows = sys.stdin.read().split()
    n = int(n)
    world = {complex(i, j): rows[i][3*j:3*j+3] for i in range(n) for j in range(n) if rows[i][3*j] != '#'}
    triples = [[r + c for c in '123'] for r in '123'] + [[r + c for r in '123'] for c in '123']
    triples += [['11', '22', '33'], ['13', '22', '31']]
    goals = [{l + s for l, s in zip(word, t)} for t in triples for word in ('MOO', 'OOM')]

    stack = [(p, frozenset()) for p in world if world[p] == 'BBB']
    memo, ends = set(), set()
    while stack:
        p, moves = stack.pop()
        w = world[p]
        if w[1].isdigit() and 'M' + w[1:] not in moves and 'O' + w[1:] not in moves:
            moves = moves | {w}
            if any(g <= moves for g in goals):
                ends.add(moves)
                continue
        key = (p, len(moves))
        if key in memo:
            continue
        memo.add(key)
        stack.extend((p + d, moves) for d in (1, -1, 1j, -1j) if p + d in world)
    print(len(ends))


main()
