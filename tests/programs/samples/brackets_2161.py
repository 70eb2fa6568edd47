n = int(input())
a = list(range(1, n + 1))
b = []
while len(a) > 1:
    b.append(a[0])
    a = a[2:] + [a[1]]
print(b + a)
