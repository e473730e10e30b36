n = int(input())

# maze[r][c] is "###", "...", "BBB" or a paper like "M13".
maze = []
for _ in range(n):
    row = input()
    maze.append([row[3 * c : 3 * c + 3] for c in range(n)])

# Count the different winning boards here.
answer = 0

print(answer)
