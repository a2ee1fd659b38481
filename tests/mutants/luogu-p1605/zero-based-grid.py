import sys


def main():
    data = iter(map(int, sys.stdin.read().split()))
    n, m, t = next(data), next(data), next(data)
    start = (next(data) - 1, next(data) - 1)
    finish = (next(data) - 1, next(data) - 1)
    grid = [["."] * m for _ in range(n)]
    for _ in range(t):
        r, c = next(data), next(data)
        grid[r - 1][c - 1] = "#"
    count = 0

    def walk(r, c):
        nonlocal count
        if (r, c) == finish:
            count += 1
            return
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and grid[nr][nc] == ".":
                grid[nr][nc] = "*"
                walk(nr, nc)
                grid[nr][nc] = "."

    grid[start[0]][start[1]] = "*"
    walk(*start)
    print(count)


main()
