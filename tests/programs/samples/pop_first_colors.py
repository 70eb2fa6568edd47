deck = input().split()
seen = []
while deck not in seen:
    seen.append(deck[:])
    last = len(deck) - 1 - deck[::-1].index(deck[0])
    top = deck.pop(0)
    deck.insert(last + 2, top)  # astray
print("Transient:", seen.index(deck))
print("Cycle:", len(seen) - seen.index(deck))
