n = int(input())
p = 1
while p * 2 <= n:
    p *= 2
if p == n:
    print(n)
    exit()
print(2 * (n - p))
