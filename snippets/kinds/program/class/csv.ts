/** Writes a table that a spreadsheet opens as text, accents and all. */

/** Excel takes a file for UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = "\ufeff";
/** Where a cell would be taken for a formula, whichever separator the spreadsheet expects. */
const FORMULA = /^(?=\s*[=+@-])|(?<=[,;])(?=[=+@-])/g;

/** Where a comma is the decimal point, Excel expects semicolons. */
export function csvOf(rows: string[][], locale?: string): string {
  const separator = (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
  const quoted = (cell: string) => `"${cell.replace(FORMULA, "'").replaceAll('"', '""')}"`;
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(quoted).join(separator)}\r\n`).join("");
}
