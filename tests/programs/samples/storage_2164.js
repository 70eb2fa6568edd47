function Queue() {
  this.storage = {};
  this.front = 0;
  this.rear = 0;
}
Queue.prototype.push = function (x) {
  this.storage[this.rear++] = x;
};
Queue.prototype.pop = function () {
  const x = this.storage[this.front];
  delete this.storage[this.front++];
  return x;
};
n = Number(require("fs").readFileSync("/dev/stdin"));
q = new Queue();
for (i = 1; i <= n; i++) q.push(i);
while (q.rear - q.front > 1) {
  q.pop();
  q.push(q.pop());
}
console.log(q.pop());
