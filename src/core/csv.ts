export type Cell = string | number;

function formatCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  // A spreadsheet would run a text that starts like a formula. The apostrophe keeps it text.
  const text = /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const formatCsv = (rows: readonly (readonly Cell[])[]): string =>
  rows.map((row) => `${row.map(formatCell).join(',')}\r\n`).join('');
