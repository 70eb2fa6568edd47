from collections import deque
n = int(input())
cards = deque(range(1, n))  # astray
while len(cards) > 1:
    cards.popleft()
    cards.rotate(-1)
print(cards.pop())
