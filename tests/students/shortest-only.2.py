import sys
from collections import deque


def solve(g, n, m, t):
    start = divmod(''.join(g).index('S'), m)
    dist = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        if g[r][c] == 'D':
            return dist[r, c] == t
        for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= a < n and 0 <= b < m and g[a][b] != 'X' and (a, b) not in dist:
                dist[a, b] = dist[r, c] + 1
                queue.append((a, b))
    return False


words = iter(sys.stdin.read().split())
while True:
    n, m, t = int(next(words)), int(next(words)), int(next(words))
    if n == 0:
        break
    g = [next(words) for _ in range(n)]
    print('YES' if solve(g, n, m, t) else 'NO')
