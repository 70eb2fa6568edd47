import sys
from collections import deque

for line in sys.stdin:
    n = int(line)
    if n == 0:
        break
    d = deque(range(1, n + 1))
    out = []
    while len(d) > 1:
        d.append(d.popleft())  # astray
        out.append(d.popleft())
    print("Discarded cards:", ", ".join(map(str, out)))
    print("Remaining card:", d[0])
