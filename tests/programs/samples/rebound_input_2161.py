import sys
input = sys.stdin.readline
print = sys.stdout.write

cards = []
for i in range(int(input())):
    cards.append(i + 1)
while len(cards) != 1:
    print(str(cards[0]) + " ")
    del cards[0]
    cards.append(cards[0])
    del cards[0]
print(str(cards[0]) + "\n")
