const players = Number(prompt("How many players?"));
const last = Number(prompt("Count to?"));
let seat = 0, way = 1;
const lines = [];
for (let n = 1; n <= last; n++) {
  lines.push(`Player ${seat + 1} says ${n}`);
  if (n % 7 === 0) way = -way;
  seat = (seat + way * (n % 11 === 0 ? 2 : 1) + 2 * players) % players;
}
console.log(lines.join("\n"));
