import sys

LEAPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


def count_tours(n, m, x, y):
    links = [[] for _ in range(n * m)]
    for i in range(n):
        for j in range(m):
            for a, b in LEAPS:
                if 0 <= i + a < n and 0 <= j + b < m:
                    links[i * m + j].append((i + a) * m + j + b)
    used = [False] * (n * m)

    def go(square, depth):
        if depth == n * m:
            return 1
        total = 0
        for other in links[square]:
            if not used[other]:
                used[other] = True
                total += go(other, depth + 1)
                used[other] = False
        return total

    first = x * m + y
    used[first] = True
    return go(first, 1)


lines = sys.stdin.read().splitlines()
for line in lines[1 : int(lines[0]) + 1]:
    print(count_tours(*map(int, line.split())))
