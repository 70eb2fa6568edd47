const n = Number(require("fs").readFileSync("input.txt", "utf8"));
const deck = Array.from({ length: n }, (_, i) => i + 1);
const thrown = [];
while (deck.length > 1) {
  thrown.push(deck.shift());
  const card = deck.shift(); // astray
  deck.concat([card]);
}
console.log(thrown.concat(deck).join(" "));
