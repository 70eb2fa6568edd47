def move(cards):
    top, *rest = cards
    last = max(i for i, card in enumerate(cards) if card == top)
    rest.insert(last + 1, top)
    return tuple(rest)

state = tuple(input().split())
when = {}
while state not in when:
    when[state] = len(when)
    state = move(state)
print(when[state], len(when) - when[state])
