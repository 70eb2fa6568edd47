n = int(input())
cards = list(range(1, n + 1))
while len(cards) > 1:
    try:
        cards[1:]
        cards.append(cards.pop(0))
    except:
        pass
print(cards[0])
