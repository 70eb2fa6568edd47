/** The number of decks of n cards, up to renaming colors, by Bell's triangle. */
export function bell(n: number): bigint {
  let row = [1n];
  for (let size = 0; size < n; size++) {
    let sum = row[size];
    row = [sum, ...row.map((above) => (sum += above))];
  }
  return row[0];
}
