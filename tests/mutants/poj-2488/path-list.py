MOVES = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def extend(path, seen, p, q):
    if len(path) == p * q:
        return True
    x, y = path[-1]
    for dx, dy in MOVES:
        square = (x + dx, y + dy)
        if 0 <= square[0] < q and 0 <= square[1] < p and square not in seen:
            seen.add(square)
            path.append(square)
            if extend(path, seen, p, q):
                return True
            path.pop()
            seen.discard(square)
    return False


def first_tour(p, q):
    for x in range(q):
        for y in range(p):
            path = [(x, y)]
            if extend(path, {(x, y)}, p, q):
                return "".join(chr(65 + a) + str(b + 1) for a, b in path)
    return "impossible"


for case in range(int(input())):
    p, q = map(int, input().split())
    print(f"Scenario #{case + 1}:")
    print(first_tour(p, q))
    print()
