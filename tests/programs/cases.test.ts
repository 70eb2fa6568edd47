// Model-written programs, each the small form of a kind that once got a false verdict.
// Those that run out of memory need a browser, and are in tests/browser/sandbox.spec.ts.
import { expect, test } from 'vitest';
import { attempt } from './inNode';

const matching = (pattern) => expect.stringMatching(pattern);
const says = (pattern) => ({ message: matching(pattern) });
const passed = { status: 'passed' };
const unchecked = (pattern) => ({ status: 'unchecked', ...says(pattern) });
const lines = (...some) => ({ lines: expect.arrayContaining(some) });
const correct = { verdict: 'correct', headline: matching(/^Correct/) };
const wrong = { verdict: 'wrong', headline: matching(/^(?!Correct)/) };
const neither = { verdict: 'unreadable', headline: matching(/^(?!Correct)/) };

test.each([
  {
    name: 'a list that is never reset fails on two decks',
    link: 'throw?n=7&problem=10935',
    language: 'python',
    source: `gone = []
n = int(input())
while n != 0:
    cards = list(range(1, n+1))
    while len(cards) > 1:
        gone.append(cards.pop(0))
        cards.append(cards.pop(0))
    print("Discarded cards:" + ",".join(" " + str(c) for c in gone))
    print("Remaining card:", cards[0])
    n = int(input())
`,
    gets: {
      verdict: wrong,
      game: passed,
      others: { status: 'failed', failing: { input: '2\n3\n0\n' } },
    },
  },
  {
    name: 'a cycle that is one too long is not correct',
    link: 'colors',
    language: 'python',
    source: `deck = input().split()
seen = []
while deck not in seen:
    seen.append(deck[:])
    top = deck[0]
    last = max(i for i in range(len(deck)) if deck[i] == top)
    deck.pop(0)
    deck.insert(last + 1, top)
t = seen.index(deck)
c = len(seen) - t
print("Transient:", t)
print("Cycle size:", c + 1)
`,
    gets: { verdict: neither, game: unchecked(/the transient \(5\).*not always one of the three/) },
  },
  {
    name: 'measures are found under any words',
    link: 'colors',
    language: 'python',
    source: `deck = input().split()
seen = []
while deck not in seen:
    seen.append(deck[:])
    top = deck[0]
    last = max(i for i in range(len(deck)) if deck[i] == top)
    deck.pop(0)
    deck.insert(last + 1, top)
t = seen.index(deck)
c = len(seen) - t
print("Moves before the cycle:", t)
print("Length of one round:", c)
`,
    gets: { verdict: correct, game: says(/the transient \(5\) and the cycle \(4\)/) },
  },
  {
    name: 'an exit status of 1 fails, with its message',
    link: 'throw?n=7&problem=2164',
    language: 'python',
    source: `import sys
n = int(input())
q = list(range(1, n + 1))
while len(q) > 1:
    q.pop(0)
    q.append(q.pop(0))
print(q[0])
sys.exit('bad input')
`,
    gets: { verdict: wrong, runs: { ...says(/exit status 1/), details: [{ text: 'bad input' }] } },
  },
  {
    name: 'data from the input is a Buffer',
    link: 'throw?n=7&problem=2164',
    language: 'javascript',
    source: `process.stdin.on('data', (text) => {
const n = Number(text.trim());
const q = Array.from({ length: n }, (_, i) => i + 1);
while (q.length > 1) {
  q.shift();
  q.push(q.shift());
}
console.log(q[0]);
});
`,
    gets: { verdict: wrong, trouble: { message: matching(/^TypeError/) } },
  },
  {
    name: 'a fixed answer fails at other sizes',
    link: 'throw?n=7&problem=2164',
    language: 'python',
    source: `import sys
for line in sys.stdin.buffer:
    print(6)
`,
    gets: { verdict: wrong, game: passed, others: { failing: { size: 1 } } },
  },
  {
    name: 'a prompt’s numbers are no cards',
    link: 'throw?n=7',
    language: 'python',
    source: `n = int(input("Number of cards (1-50): "))
q = list(range(1, n + 1))
while len(q) > 1:
    q.pop(0)
    q.append(q.pop(0))
print("Last card:", q[0])
`,
    gets: { verdict: correct },
  },
  {
    name: 'the size may be printed too',
    link: 'throw?n=7',
    language: 'python',
    source: `n = int(input())
q = list(range(1, n + 1))
while len(q) > 1:
    q.pop(0)
    q.append(q.pop(0))
print(f"With {n} cards, card {q[0]} is left.")
`,
    gets: { verdict: correct },
  },
  {
    name: 'no judge is chosen for the learner',
    link: 'throw?n=7',
    language: 'python',
    source: `n = int(input())
q = list(range(1, n + 1))
while len(q) > 1:
    print("Throw", q.pop(0))
    q.append(q.pop(0))
print("Left", q[0])
`,
    gets: { verdict: correct, game: says(/right discards/) },
  },
  {
    name: 'a debugging print leaves the last card right',
    link: 'throw?n=7',
    language: 'python',
    source: `n = int(input())
deck = list(range(1, n + 1))
while len(deck) > 1:
    print(deck)
    deck.pop(0)
    deck.append(deck.pop(0))
print(deck[0])
`,
    gets: {
      verdict: neither,
      game: { ...passed, ...says(/other numbers are not checked/) },
      others: passed,
    },
  },
  {
    name: 'a deal of names is not checked',
    link: 'throw?pattern=UUD&card=Ana&card=Bo&card=Cy&card=Di',
    language: 'python',
    source: `ring = ["Ana", "Bo", "Cy", "Di"]
while len(ring) > 1:
    ring.append(ring.pop(0))
    ring.append(ring.pop(0))
    ring.pop(0)
print(ring[0])
`,
    gets: { verdict: neither, lit: undefined },
  },
  {
    name: 'another task’s input is not checked',
    link: 'throw?n=7&pattern=UUD',
    language: 'python',
    input: '7\n3',
    source: `n = int(input())
k = int(input())
ring = list(range(1, n + 1))
at = 0
while len(ring) > 1:
    at = (at + k - 1) % len(ring)
    del ring[at]
print(ring[0])
`,
    gets: { verdict: neither, game: unchecked(/not one of the task’s/) },
  },
  {
    name: 'a stacking program is not called wrong',
    link: 'throw?n=7&stacked=1',
    language: 'python',
    source: `places = list(range(7))
stack = [0] * 7
for card in range(1, 8):
    stack[places.pop(0)] = card
    if places:
        places.append(places.pop(0))
print(stack)
`,
    gets: { verdict: neither, lit: undefined },
  },
  {
    name: 'a program’s own decks are checked',
    link: 'throw?n=7',
    language: 'python',
    source: `def last(n):
    deck = list(range(1, n + 1))
    while len(deck) > 1:
        deck.pop(0)
        deck.append(deck.pop(0))
    return deck[0]

print(last(7))
print(last(10))
`,
    gets: {
      verdict: correct,
      game: says(/7, 10/),
      others: unchecked(/does not read/),
      lit: undefined,
    },
  },
  {
    name: 'an input of cards and a count lights nothing',
    link: 'throw?n=5&pattern=UD',
    language: 'python',
    input: '1 2 3 4 5\n2',
    source: `ring = input().split()
k = int(input())
while len(ring) > 1:
    for _ in range(k - 1):
        ring.append(ring.pop(0))
    print(ring.pop(0))
print(ring[0])
`,
    gets: { verdict: neither, game: unchecked(/not one of the task’s/), lit: undefined },
  },
  {
    name: 'a space at the end is a fault of format alone',
    link: 'throw?n=7&problem=10935',
    language: 'python',
    source: `while n := int(input()):
    deck, out = list(range(1, n + 1)), []
    while len(deck) > 1:
        out.append(str(deck.pop(0)))
        deck.append(deck.pop(0))
    print("Discarded cards:", ", ".join(out))
    print("Remaining card:", deck[0])
`,
    gets: {
      verdict: wrong,
      others: passed,
      format: says(/For 1 card, UVa 10935 refuses.*a space/),
    },
  },
  {
    name: 'a line that changes nothing is lit',
    link: 'throw?n=7&problem=10935',
    language: 'python',
    source: `while True:
    n = int(input())
    if n == 0:
        break
    cards = list(range(1, n + 1))
    gone = []
    while len(cards) > 1:
        gone.append(cards.pop(0))
        cards.append(cards.pop())
    print("Discarded cards: " + ", ".join(map(str, gone)))
    print("Remaining card:", cards[0])
`,
    gets: { verdict: wrong, lit: lines(9) },
  },
  {
    name: 'a right deck that is printed wrongly lights the printing',
    link: 'throw?n=7&problem=10935',
    language: 'python',
    source: `n = int(input())
while n != 0:
    cards = list(range(1, n+1))
    gone = []
    while len(cards) > 1:
        del cards[0]
        gone.append(cards[0])
        cards.append(cards.pop(0))
    print("Discarded cards: " + ", ".join(map(str, gone)))
    print("Remaining card:", cards[0])
    n = int(input())
`,
    gets: {
      game: says(/prints 2 where the rule throws 1/),
      lit: { lines: [9, 10], narration: matching(/the output is not/) },
    },
  },
  {
    name: 'the lines that call a method are lit',
    link: 'throw?n=7&problem=2164',
    language: 'javascript',
    source: `class Node { constructor(v){ this.value=v; this.next=null; } }
class Queue {
  constructor(){ this.head=null; this.tail=null; this.size=0; }
  push(v){
    const n=new Node(v);
    if(!this.head) this.head=n; else this.tail.next=n;
    this.tail=n; this.size++;
  }
  shift(){
    const v=this.head.value;
    this.head=this.head.next;
    this.size--; return v;
  }
}
const N = +require('fs').readFileSync(0);
const q = new Queue();
for (let i=1;i<=N;i++) q.push(i);
while (q.size>1){
  q.push(q.shift());
  q.shift();
}
console.log(q.head.value);
`,
    gets: { verdict: wrong, lit: lines(19, 20) },
  },
  {
    name: 'a line that only moves an index is lit',
    link: 'throw?n=7&pattern=UUD&problem=1158',
    language: 'javascript',
    source: `const [n, k] = require('fs').readFileSync('/dev/stdin').toString().trim().split(' ').map(Number);
const q = Array.from({length:n}, (_, i) => i + 1);
const out = [];
let idx = 0;
while (q.length) {
  idx = (idx + k) % q.length;
  out.push(q.splice(idx, 1)[0]);
}
console.log(\`<\${out.join(', ')}>\`);
`,
    gets: { verdict: wrong, lit: lines(6) },
  },
  {
    name: 'a wrong test in a count is lit',
    link: 'count?players=7&to=30',
    language: 'javascript',
    source: `let seat = -1, way = 1;
for (let i = 0; i < 30; i++) {
  if (i > 0 && i % 21 === 0) way = -way;
  seat += way * (i > 0 && i % 11 === 0 ? 2 : 1);
  console.log("seat: " + seat + " | way: " + way + " | count: " + (i + 1));
  seat = (seat + 7) % 7;
  console.log("Player " + (seat + 1) + " says " + (i + 1));
}
`,
    gets: { verdict: wrong, lit: lines(3) },
  },
  {
    name: 'a deck that first has a 0 is followed',
    link: 'throw?n=7&problem=2164',
    language: 'python',
    source: `n = int(input())
q = list(range(n + 1))
del q[0]
while len(q) > 1:
    q.pop(0)
    q.append(q.pop())
print(q[0])
`,
    gets: { verdict: wrong, lit: lines(6) },
  },
  {
    name: 'a short deck lights the line that built it',
    link: 'throw?n=7&problem=2164',
    language: 'javascript',
    source: `class Line {
  #head = null;
  #tail = null;
  count = 0;
  add(card) {
    const link = { card, next: null };
    if (this.count++ === 0) this.#head = link;
    else this.#tail.next = link;
    this.#tail = link;
  }
  take() {
    const link = this.#head;
    this.#head = link.next;
    this.count--;
    return link.card;
  }
}
const n = Number(prompt());
const line = new Line();
for (let card = 1; card < n; card++) line.add(card);
while (line.count > 1) {
  line.take();
  line.add(line.take());
}
console.log(line.take());
`,
    gets: { verdict: wrong, lit: { ...lines(20), narration: matching(/starts with 6 cards/) } },
  },
  {
    name: 'the output may be wrapped again',
    link: 'throw?n=7&problem=2164',
    language: 'python',
    source: `import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
n = int(input())
q = list(range(1, n + 1))
while len(q) > 1:
    q.pop(0)
    q.append(q.pop(0))
print(q[0])
`,
    gets: { verdict: correct },
  },
  {
    name: 'the input may be read when it is readable',
    link: 'throw?n=7&problem=2164',
    language: 'javascript',
    source: `let text = "";
process.stdin.on("readable", () => { let c; while ((c = process.stdin.read()) !== null) text += c; });
process.stdin.on("end", () => {
const n = Number(text);
const q = Array.from({ length: n }, (_, i) => i + 1);
while (q.length > 1) {
  q.shift();
  q.push(q.shift());
}
console.log(q[0]);
});
`,
    gets: { verdict: correct },
  },
  {
    name: 'assert is there',
    link: 'throw?n=7&problem=2164',
    language: 'javascript',
    source: `const assert = require("assert");
const n = Number(require("fs").readFileSync(0, "utf8"));
const q = Array.from({ length: n }, (_, i) => i + 1);
while (q.length > 1) {
  q.shift();
  q.push(q.shift());
}
assert(q.length === 1);
console.log(q[0]);
`,
    gets: { verdict: correct },
  },
  {
    name: 'threads are named as missing',
    link: 'throw?n=7&problem=2164',
    language: 'python',
    source: `import sys, threading
def main():
    n = int(input())
    q = list(range(1, n + 1))
    while len(q) > 1:
        q.pop(0)
        q.append(q.pop(0))
    print(q[0])
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
`,
    gets: { verdict: neither, runs: unchecked(/threading/) },
  },
  {
    name: 'asyncio is named as missing',
    link: 'throw?n=7&problem=2164',
    language: 'python',
    source: `import asyncio
async def main():
    n = int(input())
    q = list(range(1, n + 1))
    while len(q) > 1:
        q.pop(0)
        q.append(q.pop(0))
    await asyncio.sleep(0)
    print(q[0])
asyncio.run(main())
`,
    gets: { verdict: neither, runs: unchecked(/asyncio/) },
  },
  {
    name: 'a deep recursion is the page’s limit',
    link: 'throw?n=3000&problem=2164',
    language: 'python',
    source: `import sys
from functools import cache
sys.setrecursionlimit(10**6)
@cache
def last(n):
    if n < 3: return n
    x = last(n - 1)
    return 2 if x == n - 1 else x + 2
print(last(int(input())))
`,
    gets: { verdict: neither, runs: unchecked(/too deep for this page/) },
  },
  {
    name: 'the error stream and a log are no answer',
    link: 'throw?n=7&problem=2164',
    language: 'python',
    source: `import os
n = int(input())
os.write(2, b'debug\\n')
open('log.txt', 'w').write('started')
q = list(range(1, n + 1))
while len(q) > 1:
    q.pop(0)
    q.append(q.pop(0))
print(q[0])
`,
    gets: { verdict: correct },
  },
  {
    name: 'json may be imported',
    link: 'throw?n=7&problem=2164',
    language: 'python',
    source: `import json
n = int(input())
q = list(range(1, n + 1))
while len(q) > 1:
    q.pop(0)
    q.append(q.pop(0))
print(q[0])
`,
    gets: { verdict: correct },
  },
  {
    name: 'a method is not called with too few arguments',
    link: 'throw?n=5&pattern=UD',
    language: 'python',
    source: `class Solution:
    def winner(self, n, k):
        seat = 0
        for size in range(2, n + 1):
            seat = (seat + k) % size
        return seat + 1
`,
    gets: { fix: undefined, game: says(/printed nothing/) },
  },
  {
    name: 'no-break spaces are offered a fix',
    link: 'throw?n=7&problem=2164',
    language: 'python',
    source: `n = int(input())
q = list(range(1, n + 1))
while len(q) > 1:
\u00a0\u00a0\u00a0\u00a0q.pop(0)
\u00a0\u00a0\u00a0\u00a0q.append(q.pop(0))
print(q[0])
`,
    gets: { fix: { label: 'Turn them all into spaces', source: matching(/^[^\u00a0]*$/) } },
  },
  {
    name: 'tabs among spaces are named',
    link: 'throw?n=7&problem=2164',
    language: 'python',
    source: `n = int(input())
q = list(range(1, n + 1))
while len(q) > 1:
    q.pop(0)
\tq.append(q.pop(0))
print(q[0])
`,
    gets: { runs: says(/tabs and spaces/) },
  },
  {
    name: 'a dash is named',
    link: 'throw?n=7&problem=2164',
    language: 'python',
    source: `n = int(input())
q = list(range(1, n + 1))
while len(q) > 1:
    q.pop(0)
    q.append(q.pop(0))
print(q[–1])
`,
    gets: { runs: says(/dash/) },
  },
  {
    name: 'C++ is recognized',
    link: 'throw?n=7&problem=2164',
    language: 'python',
    source: `#include <iostream>
#include <queue>
using namespace std;
int main() {
  int n; cin >> n;
  cout << n;
}
`,
    gets: { verdict: wrong, otherLanguage: 'cpp' },
  },
  {
    name: 'an answer that is always player 1 fails on another last number',
    link: 'count',
    language: 'javascript',
    source: `prompt();\nconsole.log('Player 1');`,
    gets: { verdict: wrong, game: passed, others: says(/2 players count to 101\./) },
  },
  {
    name: 'a card that is undefined is not correct',
    link: 'throw?n=7',
    language: 'javascript',
    source: `const deck = Array.from({ length: Number(prompt()) }, (_, index) => index + 1);
while (deck.length > 0) {
  console.log(deck.shift());
  if (deck.length > 0) deck.push(deck.shift());
}
console.log('Left:', deck[0]);
`,
    gets: { verdict: neither, game: unchecked(/also prints undefined/) },
  },
  {
    name: 'measures before a list of any length are named in their order',
    link: 'colors',
    language: 'python',
    source: `deck = input().split()
seen = []
while deck not in seen:
    seen.append(deck[:])
    last = max(i for i in range(len(deck)) if deck[i] == deck[0])
    deck.insert(last + 1, deck.pop(0))
t = seen.index(deck)
print(t, len(seen) - t)
for _ in seen:
    print("move", 1000)
`,
    gets: { game: says(/the transient \(5\) and the cycle \(4\)/) },
  },
  {
    name: 'a wrong count is reported with its k',
    link: 'throw?n=7&problem=1158',
    input: '7 3\n',
    language: 'python',
    source: `n, k = map(int, input().split())\nprint(*range(1, n + 1))\n`,
    gets: { verdict: wrong, game: says(/Here k is \d/) },
  },
])('$name', async ({ gets, ...program }) => {
  expect(await attempt(program)).toMatchObject(gets);
});
