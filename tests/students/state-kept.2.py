found = False


def dfs(x, y, left):
    global found
    if (x, y) == (ex, ey):
        if left == 0:
            found = True
        return
    if found or abs(x - ex) + abs(y - ey) > left:
        return
    g[x][y] = 'X'
    for a, b in ((x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)):
        if 0 <= a < n and 0 <= b < m and g[a][b] != 'X':
            dfs(a, b, left - 1)
    g[x][y] = '.'


while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    g = [list(input().strip()) for _ in range(n)]
    flat = sum(g, [])
    sx, sy = divmod(flat.index('S'), m)
    ex, ey = divmod(flat.index('D'), m)
    if (sx + sy + ex + ey + t) % 2 or flat.count('.') + 1 < t:
        print('NO')
        continue
    dfs(sx, sy, t)
    print('YES' if found else 'NO')
