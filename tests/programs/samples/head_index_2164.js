import fs from "node:fs";

const N = Number(fs.readFileSync(0, "utf-8"));
const queue = [];
for (let i = 0; i < N; i++) {
  queue[i] = i + 1;
}
let front = 0;
let turns = 0;
while (queue.length - front > 1) {
  front++;
  queue.push(queue[front]);
  front++;
  turns++;
}
console.log(queue[front]);
