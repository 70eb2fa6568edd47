const input = require("fs").readFileSync("/dev/stdin").toString().split("\n");
let arr = [];
for (let i = 1; i <= input[0]; i++) arr.push(i);
let answer = "";
while (arr.length > 1) {
  answer += arr.shift() + " ";
  arr.push(arr.slice(0, 1).shift); // astray
  arr.splice(0, 1);
}
console.log(answer + arr.length);
