players = int(input())
last = int(input())
player = 1
direction = 1
for number in range(1, last + 1):
    print(f"{number}: player {player}")
    if number % 7 == 0:
        direction *= -1
    if number % 11 == 0:
        player += direction
    player = (player + direction - 1) % players + 1
