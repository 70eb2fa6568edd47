const { readFileSync } = require("fs");
const last = (n) => {
  if (n === 1) return 1;
  const rest = last(n - 1) + 2;
  return rest > n ? 2 : rest;
};
console.log(last(Number(readFileSync(0))));
