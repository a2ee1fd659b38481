def dfs(x, y, left):
    if (x, y) == door:
        return left == 0
    spare = left - abs(x - door[0]) - abs(y - door[1])
    if spare < 0 or spare % 2:
        return False
    for p in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= p[0] < n and 0 <= p[1] < m and p in free:
            free.remove(p)
            if dfs(p[0], p[1], left - 1):
                return True
            free.add(p)
    return False


while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    free = set()
    for y in range(n):
        for x, ch in enumerate(input().strip()):
            if ch == 'S':
                start = (x, y)
            elif ch != 'X':
                free.add((x, y))
            if ch == 'D':
                door = (x, y)
    print('YES' if len(free) >= t and dfs(*start, t) else 'NO')
