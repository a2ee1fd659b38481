MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def dfs(x, y, step):
    if (x, y) == (ex, ey):
        return step == t
    rest = t - step - abs(x - ex) - abs(y - ey)
    if rest < 0 or rest % 2:
        return False
    for dx, dy in MOVES:
        a, b = x + dx, y + dy
        if 0 <= a < n and 0 <= b < m and g[a][b] != 'X' and not vis[a][b]:
            vis[a][b] = True
            if dfs(a, b, step + 1):
                return True
    return False


while True:
    n, m, t = map(int, input().split())
    if n == m == t == 0:
        break
    g = [input().strip() for _ in range(n)]
    sx, sy = divmod(''.join(g).index('S'), m)
    ex, ey = divmod(''.join(g).index('D'), m)
    vis = [[False] * m for _ in range(n)]
    vis[sx][sy] = True
    print('YES' if dfs(sx, sy, 0) else 'NO')
