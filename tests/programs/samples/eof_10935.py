import sys
from collections import deque
sys.stdin = open("input.txt", "r")

def main():
    while True:
        try:
            n = int(input())
        except EOFError:
            break
        if n == 0:
            continue
        pile = deque([x for x in range(1, n + 1)])
        gone = []
        while len(pile) >= 2:
            gone.append(str(pile.popleft()))
            pile.rotate(-1)
        print(("Discarded cards: " + ", ".join(gone)).strip())
        print("Remaining card:", pile[0])

if __name__ == "__main__":
    main()
