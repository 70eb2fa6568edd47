const [players, last] = require("fs").readFileSync(0, "utf8").split("\n").map(Number);
let i = 0;
let dir = 1;
for (let n = 1; n <= last; n++) {
  console.log(`Player ${i + 1} says ${n}`);
  if (n % 7 === 0) dir *= -1;
  if (n % 11 === 0) i += dir;
  i = (i + dir) % players; // astray
}
