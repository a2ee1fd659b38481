def walk(r, c, time):
    if time + abs(r - dr) + abs(c - dc) > t:
        return False
    if maze[r][c] == 'D':
        return True
    seen.add((r, c))
    for a, b in ((r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)):
        if 0 <= a < n and 0 <= b < m and maze[a][b] != 'X':
            if (a, b) not in seen and walk(a, b, time + 1):
                return True
    seen.remove((r, c))
    return False


n, m, t = map(int, input().split())
while n:
    maze = [input().strip() for _ in range(n)]
    sr, sc = divmod(''.join(maze).find('S'), m)
    dr, dc = divmod(''.join(maze).find('D'), m)
    seen = set()
    if (sr + sc + dr + dc + t) % 2 == 0 and walk(sr, sc, 0):
        print('YES')
    else:
        print('NO')
    n, m, t = map(int, input().split())
