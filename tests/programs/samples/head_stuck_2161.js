function solution(n) {
  const q = { items: [], head: 0 };
  for (let i = 1; i <= n; i++) q.items.push(i);
  const out = [];
  while (q.items.length - q.head > 1) {
    out.push(q.items[q.head++]);
    q.items.push(q.items[q.head + 1] ?? q.items[q.head]); // astray
    q.head++;
  }
  return [...out, q.items[q.head]].join(" ");
}
console.log(solution(+require("fs").readFileSync(0)));
