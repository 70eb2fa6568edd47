players = 10
turn = 1
going = 1
for i in range(1, 100):
    print("Person", turn, "says", i)
    if i % 7 == 0:
        going = going * -1
    turn += going
    if i % 11 == 0:
        turn += going
    if turn > players:
        turn -= players
    if turn < 1:
        turn += players
print("Game over!")
