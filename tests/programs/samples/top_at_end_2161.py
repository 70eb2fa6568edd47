n = int(input())
stack = list(range(n, 0, -1))
while len(stack) > 1:
    print(stack.pop(), end=" ")
    stack.insert(0, stack.pop())
print(stack[0])
