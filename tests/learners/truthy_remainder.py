order = []
who = 1
way = 1
for n in range(1, 101):
    order.append(who)
    if n % 7:
        way = -way
    if n % 11 == 0:
        who += way
    who = (who + way - 1) % 10 + 1
print("Order of speakers:", order)
print("Winner:", order[-1])
