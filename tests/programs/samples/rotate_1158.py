from collections import deque
import sys

n, k = map(int, sys.stdin.readline().split())
q = deque(range(1, n + 1))
res = []
while q:
    q.rotate(-k)  # astray
    res.append(q.popleft())
print(str(res).replace("[", "<").replace("]", ">"))
