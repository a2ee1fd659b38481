grid = [['X'] * 8 for _ in range(8)]


def dfs(x, y, left):
    if (x, y) == door:
        return left == 0
    if abs(x - door[0]) + abs(y - door[1]) > left:
        return False
    seen.add((x, y))
    for a, b in ((x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1)):
        if 0 <= a <= n and 0 <= b <= m and grid[a][b] != 'X':
            if (a, b) not in seen and dfs(a, b, left - 1):
                return True
    seen.discard((x, y))
    return False


while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    text = ''.join(input().strip() for _ in range(n))
    for k, ch in enumerate(text):
        grid[k // m][k % m] = ch
    start = divmod(text.index('S'), m)
    door = divmod(text.index('D'), m)
    seen = set()
    hope = (sum(start) + sum(door) + t) % 2 == 0 and t <= text.count('.') + 1
    print('YES' if hope and dfs(*start, t) else 'NO')
