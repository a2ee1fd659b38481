def dfs(x, y, step):
    if g[x][y] == 'D':
        return step
    if step + abs(x - ex) + abs(y - ey) > t:
        return None
    g[x][y] = 'X'
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= a < n and 0 <= b < m and g[a][b] != 'X':
            result = dfs(a, b, step + 1)
            if result is not None:
                return result
    g[x][y] = '.'
    return None


while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    g = [list(input().strip()) for _ in range(n)]
    flat = sum(g, [])
    sx, sy = divmod(flat.index('S'), m)
    ex, ey = divmod(flat.index('D'), m)
    hope = (sx + sy + ex + ey + t) % 2 == 0 and flat.count('.') + 1 >= t
    print('YES' if hope and dfs(sx, sy, 0) == t else 'NO')
