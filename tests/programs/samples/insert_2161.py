n = int(input())
deck = list(range(1, n + 1))
while len(deck) > 1:
    print(deck.pop(0), end=" ")
    card = deck.pop(0)
    deck.insert(-1, card)  # astray
print(deck[0])
