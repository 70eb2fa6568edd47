while True:
    n = int(input())
    if n == 0:
        break
    deck = list(range(1, n + 1))
    gone = []
    while len(deck) > 1:
        deck.append(deck.pop(0))
        gone.append(str(deck.pop(0)))
    print("Discarded cards: " + ", ".join(gone))
    print("Remaining card:", deck[0])
