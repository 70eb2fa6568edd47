from collections import deque
q = deque(range(1, int(input()) + 1))
while q:
    last = q.popleft()
    q.append(q.popleft())  # stops
print(last)
