var seat = 0, dir = 1;
for (var n = 1; n <= 100; n++) {
  console.log(n + " is said by " + seat); // astray
  if (n % 7 == 0) dir = -dir;
  seat = (seat + 20 + (n % 11 == 0 ? 2 * dir : dir)) % 10;
}
