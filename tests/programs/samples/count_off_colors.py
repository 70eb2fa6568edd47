deck = input().split()
seen = set()
moves = 1
while tuple(deck) not in seen:
    seen.add(tuple(deck))
    last = [i for i in range(len(deck)) if deck[i] == deck[0]][-1]
    deck.insert(last + 1, deck.pop(0))
    moves += 1
print("It repeats after", moves, "moves")
