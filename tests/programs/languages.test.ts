import { expect, test } from 'vitest';
import { troubleOf } from '../../src/core/programs/trouble';
import { findUncalled } from '../../src/core/programs/uncalled';
import { readReply } from '../../src/sandbox/reply';
import { reply } from './inNode';

const [PY, JS] = ['python', 'javascript'];

test.each([
  [PY, 'import sys\nprint(sys.stdin.read().split())', "['7', '3']\n"],
  [PY, 'import sys\nprint(int(sys.stdin.buffer.readline()), *map(int, sys.stdin))', '7 3\n'],
  [
    PY,
    'import sys\nsys.stdout = open("out.txt", "w")\nprint(*open("a/b").readlines())',
    '7\n 3\n\n',
  ],
  [PY, 'import io, os\nprint(io.BytesIO(os.read(0, os.fstat(0).st_size)).read())', "b'7\\n3\\n'\n"],
  [PY, 'import sys\nprint(input("n? "))\nprint(1, file=sys.stderr)\nsys.exit(0)\nprint(2)', '7\n'],
  [
    PY,
    'from dataclasses import dataclass\n@dataclass\nclass C:\n  n: int\nprint([C(1)])',
    '[C(n=1)]\n',
  ],
  [
    JS,
    'import { readFileSync as read } from "fs"\nexport const n = +read(0)[9] || 1\nconsole.log(n)',
    '1\n',
  ],
  [JS, 'const process = require("process"); try { process.exit() } catch {}\nconsole.log(1)', ''],
  [JS, 'require("fs").readFile("a", "utf8", (error, text) => console.log(text[0]))', '7\n'],
  [
    JS,
    'import * as r from "readline/promises"\nconst rl = r.createInterface(process.stdin)\nconsole.log(await rl.question(""), await rl.question(""))',
    '7 3\n',
  ],
  [
    JS,
    'a: for (;;) for (const x of [1, 2]) if (x > 1) break a; else do console.log([x]); while (0)\nswitch (1) { case 1: console.log(2) }',
    '[ 1 ]\n2\n',
  ],
  [
    JS,
    'function f() { "use strict"; return this }\nfunction* g() { yield f() }\nconsole.log(...g())',
    'undefined\n',
  ],
])('%s runs %j', async (language, source, output) => {
  for (const traced of [true, false]) {
    const { trace } = await reply(language, source, '7\n3\n', traced);
    expect(trace).toMatchObject({ output, ending: { kind: 'finished' } });
  }
});

test.each([
  [PY, 'n = 1\nif n = 2:\n  pass', { line: 2, column: 4 }, /cannot be read/],
  [PY, 'n = 1\nprint("😀",\u00A0n)', { line: 2, column: 12 }, /looks like a space/],
  [PY, 'if 1:\n    n = 1\n\tn = 2', { line: 3 }, /mix of tabs and spaces/],
  [PY, 'print([1][–1])', { line: 1, column: 11 }, /not a minus sign/],
  [JS, 'let n = 2 − 1', { line: 1, column: 11 }, /not a minus sign/],
  [PY, 'if 1:\nprint(1)', { line: 2 }, /spaces at the start/],
  [JS, 'let n = 1\nlet m =\u200B 2', { line: 2, column: 8 }, /invisible/],
  [JS, 'console.log(“a”)', { line: 1, column: 13 }, /curly/],
  [
    PY,
    'def f(a):\n  return a[3]\nf([])',
    { line: 2, message: 'IndexError: list index out of range' },
    /place/,
  ],
  [
    PY,
    'deck = []\nprint(dek)',
    { line: 2, message: expect.stringContaining("mean: 'deck'") },
    /misspelled/,
  ],
  [PY, 'input()\ninput()\ninput()', { line: 2 }, /more input/],
  [PY, 'import numpy', { line: 1 }, /needs numpy/],
  [JS, 'function f(a) {\n  return a.next.next\n}\nf({})', { line: 2 }, /not there/],
  [JS, 'const f = () => {\n  f()\n}\nf()', { line: 2 }, /calling itself/],
  [PY, 'n = 1\nwhile True: pass', { line: 2 }, /endless loop.*line 2/],
  [JS, 'let n\nfor (;;) try { while (true); } catch {}', { line: 2 }, /endless loop.*line 2/],
  [PY, 'while True:\n  print("x" * 999)', {}, /200,000 characters/],
  [JS, 'while (true)\n  console.log("x".repeat(999))', {}, /200,000 characters/],
])('%s explains %j', async (language, source, place, sentence) => {
  const { trace } = await reply(language, source, '10\n');
  const trouble = troubleOf({ source }, trace);
  expect(trouble).toMatchObject({ ...place, sentence: expect.stringMatching(sentence) });
  if (trace.lines.length > 0) expect(trace.lines.at(-1)).toBe(trouble.line);
});

test.each([
  [PY, 'def f(n):\n  return g(n)\ndef g(n):\n  return n', 'print(f(10))'],
  [PY, 'class Solution:\n  def last(self, n):\n    print(n)', 'Solution().last(10)'],
  [PY, 'class Solution:\n  def last(self, n, k):\n    return n', undefined],
  [PY, 'def last(n, k=2):\n  return n', 'print(last(10))'],
  [JS, 'function solve(n) {\n  return solve(n - 1)\n}', 'console.log(solve(10))'],
  [JS, 'const solve = (n) => {\n  console.log(n)\n}', 'solve(10)'],
  [JS, 'function solve(n) {\n  return n\n}\nsolve(1)', undefined],
])('%s gets a call to add to %j', async (language, source, call) => {
  const job = { language, source, input: '10\n', traced: true };
  expect(findUncalled(job, (await reply(language, source)).trace)?.call).toBe(call);
});

test.each([
  [PY, 'import sys\nprint("a")\ninput("n? ")\ninput()\nsys.exit("bad")'],
  [JS, 'let sys\nconsole.log("a")\nprompt("n? ")\nprompt()\nconsole.error("bad"), process.exit(1)'],
])(
  '%s keeps prompts and errors out of the output, and gives its status',
  async (language, source) => {
    const { trace } = await reply(language, source, '7\n3\n');
    expect(trace).toMatchObject({ output: 'a\n', ending: { kind: 'exit', status: 1, line: 5 } });
    expect(trace.asides).toEqual([
      { kind: 'prompt', text: 'n? ', at: 2, step: 3 },
      { kind: 'echo', text: '7\n', at: 2, step: 3 },
      { kind: 'error', text: 'bad\n', at: 2, step: 5 },
    ]);
  },
);

test.each([
  [PY, 'def g():\n  return 1\ndef f():\n  return (lambda: g())()\nf()'],
  [JS, 'function g() {\n  return 1 }\nfunction f() {\n  return (() => g())() }\nf()'],
])('%s gives each step its depth, and comes back to the calling line', async (language, source) => {
  const { lines, depths } = (await reply(language, source)).trace;
  expect(lines.slice(-5)).toEqual([5, 4, 2, 4, 5]);
  expect(depths.slice(-5)).toEqual([0, 1, 2, 1, 0]);
});

test('no-break spaces can all be turned into spaces', async () => {
  const source = 'if\u00A01:\n\u00A0\u00A0print(1)';
  const { fix } = troubleOf({ source }, (await reply(PY, source)).trace);
  expect((await reply(PY, fix.source)).trace.output).toBe('1\n');
});

test('Python starts clean without a restart, whatever the last program did', async () => {
  const spoiler = `import builtins, collections, decimal, json, logging, math, os, random, sys, this
kept = builtins.left = collections.Counter.left = os.environ["LEFT"] = "1"
math.pi = json.dumps = 3
decimal.getcontext().prec = 2
logging.disable()
random.seed(1)
os.mkdir("left"), os.chdir("left"), open("/tmp/left", "w").write("1"), os.close(0)
sys.setrecursionlimit(99)
builtins.print = sys.stdout = None`;
  const witness = `import builtins, collections, decimal, json, logging, math, os, random, sys, this
print("kept" in globals(), hasattr(builtins, "left"), hasattr(collections.Counter, "left"))
print("LEFT" in os.environ, math.pi, json.dumps(1), decimal.Decimal(1) / 3, input())
print(logging.root.isEnabledFor(50), random.random() == random.Random(1).random())
print(os.getcwd(), os.listdir(), os.listdir("/tmp"), sys.getrecursionlimit())`;
  const before = await reply(PY, witness, '7', false);
  expect(before.trace.ending.kind).toBe('finished');
  expect(await reply(PY, spoiler)).toMatchObject({
    reusable: true,
    trace: { ending: { kind: 'finished' } },
  });
  expect(await reply(PY, witness, '7', false)).toEqual(before);
  expect((await reply(PY, 'import js')).reusable).toBe(false);
});

test('each Python program gets its own random numbers', async () => {
  const draw = async () => (await reply(PY, 'import random\nprint(random.random())')).trace.output;
  expect(await draw()).not.toBe(await draw());
});

test.each([
  [PY, 'import sys\nfor line in sys.stdin.buffer: pass', true],
  [PY, 'open("input.txt").read()', true],
  [PY, 'import sys, decimal\nopen("a", "w").close()\nopen("a").read()', false],
  [JS, 'process.stdin.on("data", () => {})', true],
  [JS, 'require("fs").writeFileSync("a", "1"), require("fs").readFileSync("a")', false],
])('%s knows whether %j reads its input', async (language, source, readInput) => {
  expect((await reply(language, source, '7\n')).trace.readInput).toBe(readInput);
});

test.each([
  [PY, 'open("out.txt", "w").write("6")', 'print(7)'],
  [JS, 'require("fs").writeFileSync("out.txt", "6")', 'console.log(7)'],
])('in %s, a file is the output only if nothing is printed', async (language, write, print) => {
  expect((await reply(language, write)).trace.output).toBe('6');
  expect((await reply(language, `${write}\n${print}`)).trace.output).toBe('7\n');
});

test.each([
  [PY, 'import threading\nthreading.Thread(target=print).start()', /needs threading/],
  [PY, 'import asyncio\nasyncio.run(asyncio.sleep(0))', /needs asyncio/],
  [
    PY,
    'import sys, functools\nsys.setrecursionlimit(10**6)\nf = functools.cache(lambda n: n and f(n - 1))\nf(10**5)',
    /too deep for this page/,
  ],
  [JS, 'require("worker_threads")', /needs worker_threads/],
  [JS, 'require("fs").statSync(".")', /needs fs.statSync/],
])('%s blames the page for %j, and runs on', async (language, source, sentence) => {
  expect(troubleOf({ source }, (await reply(language, source)).trace)).toMatchObject({
    sentence: expect.stringMatching(sentence),
    cannotRunHere: true,
  });
  expect((await reply(language, '1')).trace.ending.kind).toBe('finished');
});

test('a reply of the wrong shape or size is refused', async () => {
  const good = await reply(JS, 'let a = [1, 2]');
  const withChange = (change) => ({ variables: [{ scope: '', name: 'a', changes: [change] }] });
  for (const fault of [
    { output: 'x'.repeat(200_001) },
    { lines: ['1'] },
    { printed: [] },
    withChange({ step: 2, value: '1' }),
    withChange({ step: 1, value: [[0, 1e9]] }),
  ]) {
    const text = JSON.stringify({ ...good, trace: { ...good.trace, ...fault } });
    expect(readReply(text, {}).trace.ending.kind).toBe('garbled');
  }
  expect(readReply({}, {}).reusable).toBe(false);
});
