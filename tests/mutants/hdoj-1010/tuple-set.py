import sys

STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def search(here, door, remaining, floor, path):
    if here == door:
        return remaining == 0
    if distance(here, door) > remaining:
        return False
    for down, right in STEPS:
        there = (here[0] + down, here[1] + right)
        if there not in floor or there in path:
            continue
        path.add(there)
        found = search(there, door, remaining - 1, floor, path)
        path.remove(there)
        if found:
            return True
    return False


def main():
    answers = []
    floor = set()
    while True:
        height, width, seconds = map(int, sys.stdin.readline().split())
        if height == 0:
            break
        floor.clear()
        for row in range(height):
            for col, symbol in enumerate(sys.stdin.readline().strip()):
                if symbol != "X":
                    floor.add((row, col))
                if symbol == "S":
                    start = (row, col)
                if symbol == "D":
                    door = (row, col)
        same_parity = distance(start, door) % 2 == seconds % 2
        hopeful = same_parity and seconds < len(floor)
        ok = hopeful and search(start, door, seconds, floor, {start})
        answers.append("YES" if ok else "NO")
    print("\n".join(answers))


main()
