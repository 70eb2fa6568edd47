deck = "".join(input().split())
history = []
while deck not in history:
    history.append(deck)
    place = deck.rfind(deck[0]) + 2
    deck = deck[1:place] + deck[0] + deck[place:]
print("tail", history.index(deck))
print("loop", len(history) - history.index(deck))
