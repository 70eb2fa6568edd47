import time
players, last = int(input()), int(input())
seat = 0
way = 1
for n in range(1, last + 1):
    print("Player", seat + 1, end=" ")
    print("says", n)
    time.sleep(1)
    hop = 1
    if n % 7 == 0:
        way = -way
    elif n % 11 == 0:
        hop = 2
    seat = (seat + way * hop) % players  # astray
