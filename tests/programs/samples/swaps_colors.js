const cards = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
const seen = new Set();
while (!seen.has(String(cards))) {
  seen.add(String(cards));
  const target = Math.min(cards.lastIndexOf(cards[0]) + 1, cards.length - 1);
  for (let i = 0; i < target; i++) {
    [cards[i], cards[i + 1]] = [cards[i + 1], cards[i]];
  }
}
console.log(seen.size);
