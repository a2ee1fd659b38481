def dfs(r, c, step):
    if g[r][c] == 'D':
        return step == t
    if step + abs(r - er) + abs(c - ec) > t:
        return False
    g[r][c] = 'X'
    for a, b in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)):
        if 0 <= a < n and 0 <= b < m and g[a][b] != 'X' and dfs(a, b, step + 1):
            return True
    g[r][c] = '.'
    return False


while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    g = [list(input().strip()) for _ in range(n)]
    flat = sum(g, [])
    sr, sc = divmod(flat.index('S'), m)
    er, ec = divmod(flat.index('D'), m)
    if (t - abs(sr - er) - abs(sc - ec)) % 2 == 0 or n * m - flat.count('X') <= t:
        print('NO')
    else:
        print('YES' if dfs(sr, sc, 0) else 'NO')
