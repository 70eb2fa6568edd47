var cards = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
while (cards.length > 1) {
  cards.shift();
  cards.push(cards.shift());
}
console.log(cards[0]);
