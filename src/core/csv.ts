export type Cell = string | number;

/** A spreadsheet would run a text that starts like a formula. The apostrophe keeps it text. */
export const asSafeCell = (cell: Cell): string =>
  typeof cell === 'string' && /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : String(cell);

function formatCell(cell: Cell): string {
  const text = asSafeCell(cell);
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const formatCsv = (rows: readonly (readonly Cell[])[]): string =>
  rows.map((row) => `${row.map(formatCell).join(',')}\r\n`).join('');
