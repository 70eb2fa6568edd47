const rl = require("readline").createInterface({ input: process.stdin });
const lines = [];
rl.on("line", (l) => lines.push(l));
rl.on("close", () => {
  const [n, k] = lines[0].split(" ").map((x) => parseInt(x));
  const people = [...Array(n).keys()].map((x) => x + 1);
  const order = [];
  let at = 0;
  while (people.length) {
    at = (at + k) % people.length;
    order.push(people.splice(at, 1)[0]); // astray
  }
  console.log("<" + order.join(", ") + ">");
});
