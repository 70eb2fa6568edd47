/** Programs that take memory without end, or far too much of it at once. */
export const RUNAWAYS = {
  python: [
    'q = list(range(1, 8))\nwhile len(q) > 1:\n    q += q[1:]',
    's = "ab"\nwhile True:\n    s += s',
    'q = list(range(10**9))',
    'q = list(range(10**8))',
    'grid = [[0] * 10**5 for _ in range(10**5)]',
    'q, seen = list(range(1000)), []\nwhile True:\n    seen.append(dict.fromkeys(q))',
    'log = open("log.txt", "w")\nwhile True:\n    log.write("x" * 10**6)',
  ],
  javascript: [
    'const q = Array.from({ length: 1000 }, (_, i) => i + 1), history = [];\nwhile (q.length > 1) {\n  q.push(q.shift());\n  history.push([...q]);\n}',
    'let q = [1, 2];\nwhile (true) q = q.concat(q);',
    'let q = [0.5, 2];\nwhile (true) q = [...q, ...q];',
    'let s = "♠♥";\nwhile (true) s += s;',
    'const all = [];\nwhile (true) all.push("ab".repeat(1e5).toUpperCase());',
    'const q = new Array(1e9).fill(0);',
    'const q = [...Array(1e9).keys()];',
    'const q = new Float64Array(5e8).fill(1);',
    'const grid = Array.from({ length: 1e5 }, () => Array(1e5).fill(0));',
    'const q = Array(1000).fill(1), seen = new Map();\nwhile (true) seen.set(seen.size, q.map((card) => ({ card })));',
    'class Log {\n  #all = [];\n  add() { this.#all.push(Array(1e4).fill(1)); }\n}\nconst log = new Log();\nwhile (true) log.add();',
  ],
};
