const readline = require("readline");
async function main() {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const deck = Array.from({ length: +line }, (_, i) => i + 1);
    while (deck.length > 1) {
      deck.shift();
      deck.append(deck.shift()); // stops
    }
    console.log(deck[0]);
  }
}
main();
