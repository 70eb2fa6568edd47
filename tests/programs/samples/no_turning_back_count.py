seat = 1
step = 1
for i in range(1, 100):
    if i % 7 == 0:
        step = -1
    seat = (seat - 1 + step * (2 if i % 11 == 0 else 1)) % 10 + 1  # astray
print(seat)
