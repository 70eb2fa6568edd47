let data = "";
process.stdin.on("data", (chunk) => (data += chunk));
process.stdin.on("end", () => {
  const [n, k] = data.trim().split(" ").map(Number);
  const first = { id: 1, next: null };
  let current = first;
  for (let i = 2; i <= n; i++) {
    current.next = { id: i, next: null };
    current = current.next;
  }
  current.next = first;
  const order = [];
  while (order.length < n) {
    for (let i = 1; i < k; i++) current = current.next;
    order.push(current.next.id);
    current.next = current.next.next;
  }
  console.log(`<${order.join(", ")}>`);
});
