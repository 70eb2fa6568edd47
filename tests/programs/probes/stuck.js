// One line that never ends, so that only Stop or the time limit can end it.
console.log(Array.prototype.indexOf.call({ length: 2 ** 53 }, 1) + /^(a+)+$/.test('a'.repeat(80) + 'b'));
