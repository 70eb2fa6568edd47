let deck = require("fs").readFileSync(0, "utf8").trim().split(" ");
let seen = {};
let moves = 0;
while (seen[deck] === undefined) {
  seen[deck] = moves++;
  const top = deck.shift();
  deck.splice(deck.indexOf(top) + 1, 0, top); // astray
}
console.log("First repeat: " + moves);
