import { readFileSync } from 'node:fs';

for (const n of readFileSync(0, 'utf8').split('\n').map(Number)) {
  if (n === 0) break;
  const deck = [];
  for (let i = 1; i <= n; i++) deck.push(i);
  let line = 'Discarded cards:';
  while (deck.length > 1) {
    line += ' ' + deck.shift() + ',';
    deck.push(deck.shift());
  }
  console.log(line);
  console.log('Remaining Card: ' + deck[0]);
}
