const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

rl.on("line", function (line) {
  var n = parseInt(line);
  if (n == 0) {
    rl.close();
    return;
  }
  var deck = Array(n).fill().map((v, i) => i + 1);
  var out = [];
  while (deck.length > 1) {
    var two = deck.splice(0, 2);
    out.push(" " + two[0]);
    deck.push(two[1]);
  }
  console.log("Discarded cards:" + out.join(","));
  console.log("Remaining card: %d", deck[0]);
}).on("close", function () {
  process.exit();
});
