def dfs(r, c, sec):
    global flag
    if flag:
        return
    if r < 0 or r >= n or c < 0 or c >= m:
        return
    if maze[r][c] == "X":
        return
    if maze[r][c] == "D":
        if sec == t:
            flag = True
        return
    rest = t - sec - abs(r - door_r) - abs(c - door_c)
    if rest < 0 or rest % 2 != 0:
        return
    maze[r][c] = "X"
    dfs(r - 1, c, sec + 1)
    dfs(r + 1, c, sec + 1)
    dfs(r, c - 1, sec + 1)
    dfs(r, c + 1, sec + 1)
    maze[r][c] = "."


flag = False
blocks = 0
n, m, t = map(int, input().split())
while n != 0:
    maze = []
    blocks = 0
    for i in range(n):
        line = input().strip()
        maze.append(list(line))
        blocks += line.count("X")
        if "S" in line:
            dog_r, dog_c = i, line.index("S")
        if "D" in line:
            door_r, door_c = i, line.index("D")
    if n * m - blocks - 1 < t:
        print("NO")
        n, m, t = map(int, input().split())
        continue
    flag = False
    dfs(dog_r, dog_c, 0)
    if flag:
        print("YES")
    else:
        print("NO")
    n, m, t = map(int, input().split())
