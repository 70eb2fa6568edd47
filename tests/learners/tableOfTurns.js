const rows = [];
let seat = 1;
let direction = 1;
for (let count = 1; count <= 100; count++) {
  rows.push({ seat, count, direction });
  seat += direction;
  if (count % 11 === 0) seat += direction;
  if (count % 7 === 0) direction *= -1;
  seat = ((seat + 9) % 10) + 1;
}
console.table(rows);
