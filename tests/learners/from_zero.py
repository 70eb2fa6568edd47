player = 0
direction = 1
for count in range(100):
    print(f"{count} -> player {player + 1}")
    if count % 7 == 0:
        print("switching direction")
        direction *= -1
    if count % 11 == 0:
        print(f"skipping player {(player + direction) % 10 + 1}")
        player += direction
    player = (player + direction) % 10
