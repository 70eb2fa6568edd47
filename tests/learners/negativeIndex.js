const names = ['Ana', 'Sam', 'Bo', 'Sam', 'Cy'];
let index = 0;
let dir = 1;
for (let n = 1; n <= 30; n++) {
  console.log(names[index] + ' shouts ' + n + '!');
  if (n % 7 === 0) dir = -dir;
  index = (index + dir * (n % 11 === 0 ? 2 : 1)) % names.length;
}
