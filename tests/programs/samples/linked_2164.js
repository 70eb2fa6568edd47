class Node {
  constructor(value) {
    this.value = value;
    this.prev = null;
    this.next = null;
  }
}
class LinkedList {
  constructor() {
    this.head = null;
    this.tail = null;
    this._size = 0;
  }
  add(value) {
    const node = new Node(value);
    if (!this.head) this.head = node;
    else {
      this.tail.next = node;
      node.prev = this.tail;
    }
    this.tail = node;
    this._size++;
  }
  removeHead() {
    this.head = this.head.next;
    this.head.prev = null;
    this._size--;
  }
  get size() {
    return this._size;
  }
}
const n = parseInt(require("fs").readFileSync(__dirname + "/ex.txt", "utf8"));
const list = new LinkedList();
for (let i = 1; i <= n; i++) list.add(i);
while (list.size !== 1) {
  list.removeHead();
  list.add(list.head.value);
  list.removeHead();
}
console.log(list.head.value);
