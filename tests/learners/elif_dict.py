said = {p: [] for p in range(1, 11)}
index = 0
step = 1
for n in range(1, 101):
    said[index + 1].append(n)
    if n % 7 == 0:
        step = -step
    elif n % 11 == 0:
        index += step
    index = (index + step) % 10
print(said)
