friends = list(range(1, 11))
print("Friends:", friends)
at = 0
forward = True
number = 1
while number <= 100:
    print("Friend #" + str(friends[at]) + ": " + str(number))
    if number % 7 == 0:
        forward = not forward
    if number % 11 == 0:
        number += 1
    at = (at + (1 if forward else -1)) % len(friends)
    number += 1
