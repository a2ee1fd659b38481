// The program that the editor opens with, for each problem. Each has one mistake.
// They are in Python, whose toolchain is the smallest download.

import { NO_JUDGE } from "../diagnosis/link";

const KNIGHT = `MOVES = [(-1,-2), (1,-2), (-2,-1), (2,-1),
         (-2,1), (2,1), (-1,2), (1,2)]`;

export const EXAMPLES: Readonly<Record<string, string>> = {
  "hdoj-1010": `def walk(x, y, step):
    if (x, y) == (dx, dy):
        return step <= t
    spare = t - step - abs(x-dx) - abs(y-dy)
    if spare < 0 or spare % 2: return False
    grid[x][y] = "X"
    for a, b in (x+1,y), (x,y+1), (x-1,y), (x,y-1):
        if 0 <= a < n and 0 <= b < m:
            if grid[a][b] != "X" and walk(a, b, step+1):
                return True
    grid[x][y] = "."
    return False

while True:
    n, m, t = map(int, input().split())
    if n == 0: break
    grid = [list(input().strip()) for _ in range(n)]
    x, y = divmod(sum(grid, []).index("S"), m)
    dx, dy = divmod(sum(grid, []).index("D"), m)
    print("YES" if walk(x, y, 0) else "NO")
`,
  "luogu-p1605": `def walk(x, y):
    if not (1 <= x <= n and 1 <= y < m): return 0
    if (x, y) in shut: return 0
    if (x, y) == (fx, fy): return 1
    shut.add((x, y))
    total = 0
    for a, b in (x,y+1), (x+1,y), (x,y-1), (x-1,y):
        total += walk(a, b)
    shut.remove((x, y))
    return total

n, m, walls = map(int, input().split())
sx, sy, fx, fy = map(int, input().split())
shut = set()
for _ in range(walls):
    shut.add(tuple(map(int, input().split())))
print(walk(sx, sy))
`,
  "poj-2488": `${KNIGHT}

def walk(x, y, path):
    path += chr(65 + y) + str(x + 1)
    seen.add((x, y))
    if len(seen) == p * q: return path
    for i, j in MOVES[:7]:
        a, b = x + i, y + j
        if 0 <= a < p and 0 <= b < q and (a, b) not in seen:
            found = walk(a, b, path)
            if found: return found
    seen.remove((x, y))

for case in range(int(input())):
    p, q = map(int, input().split())
    seen = set()
    print(f"Scenario #{case + 1}:")
    print(walk(0, 0, "") or "impossible", end="\\n\\n")
`,
  "cses-1689": `${KNIGHT}
board = [[0] * 8 for _ in range(8)]

def free(x, y):
    return [(x+i, y+j) for i, j in MOVES
            if 0 <= x+i < 8 and 0 <= y+j < 8
            and not board[x+i][y+j]]

def walk(x, y, step):
    board[x][y] = step
    if step == 63: return True
    for a, b in sorted(free(x, y), key=lambda s: len(free(*s))):
        if walk(a, b, step + 1): return True
    board[x][y] = 0
    return False

col, row = map(int, input().split())
walk(row - 1, col - 1, 1)
for line in board: print(*line)
`,
  "openjudge-4123": `${KNIGHT}

def walk(x, y, step):
    if step == n * m: return 1
    seen.add((x, y))
    total = 0
    for i, j in MOVES:
        a, b = x + i, y + j
        if 0 <= a < n and 0 <= b < m and (a, b) not in seen:
            total = walk(a, b, step + 1)
    seen.remove((x, y))
    return total

for _ in range(int(input())):
    n, m, x, y = map(int, input().split())
    seen = set()
    print(walk(x, y, 1))
`,
  [NO_JUDGE]: `${KNIGHT}
N = 5
board = [[0] * N for _ in range(N)]

def walk(x, y, step):
    board[x][y] = step
    if step == N * N - 1: return True
    for i, j in MOVES:
        a, b = x + i, y + j
        if 0 <= a < N and 0 <= b < N and not board[a][b]:
            if walk(a, b, step + 1): return True
    board[x][y] = 0
    return False

walk(0, 0, 1)
for line in board: print(*line)
`,
};
