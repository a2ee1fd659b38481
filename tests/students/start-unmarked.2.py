def dfs(x, y, left):
    if (x, y) == door:
        return left == 0
    if abs(x - door[0]) + abs(y - door[1]) > left:
        return False
    for p, q in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        if 0 <= p < n and 0 <= q < m and g[p][q] != 'X':
            old = g[p][q]
            g[p][q] = 'X'
            if dfs(p, q, left - 1):
                return True
            g[p][q] = old
    return False


while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    g = [list(input().strip()) for _ in range(n)]
    text = ''.join(map(''.join, g))
    start = divmod(text.index('S'), m)
    door = divmod(text.index('D'), m)
    if (sum(start) + sum(door) + t) % 2 or t > text.count('.') + 1:
        print('NO')
    else:
        print('YES' if dfs(start[0], start[1], t) else 'NO')
