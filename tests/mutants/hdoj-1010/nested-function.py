import sys


def can_escape(n, m, t, grid):
    for i in range(n):
        for j in range(m):
            if grid[i][j] == "S":
                sx, sy = i, j
            elif grid[i][j] == "D":
                ex, ey = i, j
    free = n * m - sum(row.count("X") for row in grid)
    if t >= free or (abs(sx - ex) + abs(sy - ey) + t) % 2 == 1:
        return False
    visited = [[False] * m for _ in range(n)]

    def dfs(x, y, step):
        if (x, y) == (ex, ey):
            return step == t
        if abs(x - ex) + abs(y - ey) > t - step:
            return False
        for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < m:
                if grid[nx][ny] != "X" and not visited[nx][ny]:
                    visited[nx][ny] = True
                    if dfs(nx, ny, step + 1):
                        return True
                    visited[nx][ny] = False
        return False

    visited[sx][sy] = True
    return dfs(sx, sy, 0)


def main():
    tokens = sys.stdin.read().split()
    pos = 0
    while True:
        n, m, t = map(int, tokens[pos : pos + 3])
        pos += 3
        if n == 0:
            break
        grid = tokens[pos : pos + n]
        pos += n
        print("YES" if can_escape(n, m, t, grid) else "NO")


main()
