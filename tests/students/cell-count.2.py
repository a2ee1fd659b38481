def search(pos, left):
    if pos == door:
        return left == 0
    r, c = pos
    gap = left - abs(r - door[0]) - abs(c - door[1])
    if gap < 0 or gap & 1:
        return False
    for nxt in ((r, c + 1), (r - 1, c), (r, c - 1), (r + 1, c)):
        if nxt in free:
            free.remove(nxt)
            if search(nxt, left - 1):
                return True
            free.add(nxt)
    return False


while True:
    n, m, t = map(int, input().split())
    if not n:
        break
    text = ''.join(input().strip() for _ in range(n))
    free = {divmod(k, m) for k, ch in enumerate(text) if ch in '.D'}
    door = divmod(text.index('D'), m)
    if len(free) > t and search(divmod(text.index('S'), m), t):
        print('YES')
    else:
        print('NO')
