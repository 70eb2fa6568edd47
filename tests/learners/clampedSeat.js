let player = 1;
let clockwise = true;
for (let i = 1; i <= 100; i++) {
  console.log({ number: i, player, clockwise });
  if (i % 7 === 0) clockwise = !clockwise;
  const jump = i % 11 === 0 ? 2 : 1;
  player += clockwise ? jump : -jump;
  if (player > 10) player = 1;
  if (player < 1) player = 10;
}
