N, K = map(int, open(0).read().split())
people = [i for i in range(1, N + 1)]
answer = []
idx = 0
while people:
    idx = (idx + K - 1) % len(people)
    answer.append(people.pop(idx))
print("<", end="")
print(*answer, sep=", ", end=">\n")
