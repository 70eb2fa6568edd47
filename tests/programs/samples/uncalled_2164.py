from collections import deque

def solution(n):
    q = deque(range(1, n + 1))
    while len(q) > 1:
        q.popleft()
        q.rotate(-1)
    return q[0]
