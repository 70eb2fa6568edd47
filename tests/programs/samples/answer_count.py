def who_says(target):
    pos, step, n = 0, 1, 1
    while n < target:
        if n % 7 == 0: step = -step
        pos += step * (2 if n % 11 == 0 else 1)
        n += 1
    return pos % 10 + 1

print("Player", who_says(100), "says 100")
