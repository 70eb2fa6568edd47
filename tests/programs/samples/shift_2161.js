const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const n = +require("fs").readFileSync(path).toString().trim()
let cards = []
for (let i = 1; i <= n; i++) cards.push(i)
let result = []
while (cards.length > 1) {
  result.push(cards.shift())
  cards.push(cards.shift())
}
console.log(...result, cards[0])
