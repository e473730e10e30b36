def main():
    n = int(input())
    floor = 0
    papers = [[0, 0, 0] for _ in range(9)]
    reach = [0] * 3 ** 9
    for i in range(n):
        row = input().strip()
        for j in range(n):
            a, r, c = row[3 * j:3 * j + 3]
            bit = 1 << (i * n + j)
            if a in '.B':
                floor |= bit
                if a == 'B':
                    reach[0] = bit
            elif a != '#':
                papers[int(r) * 3 + int(c) - 4][1 if a == 'M' else 2] |= bit

    pw = [3 ** k for k in range(9)]
    lines = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
    ans = 0
    for b in range(3 ** 9):
        cur = reach[b]
        if not cur:
            continue
        d = [b // p % 3 for p in pw]
        if any(d[y] == 2 and d[x] + d[z] == 3 for x, y, z in lines):
            ans += 1
            continue
        free = floor
        for k in range(9):
            if d[k]:
                free |= papers[k][1] | papers[k][2]
        while True:
            near = cur | cur << 1 | cur >> 1 | cur << n | cur >> n
            if near & free == cur:
                break
            cur = near & free
        for k in range(9):
            if d[k] == 0:
                reach[b + pw[k]] |= near & papers[k][1]
                reach[b + 2 * pw[k]] |= near & papers[k][2]
    print(ans)


main()
