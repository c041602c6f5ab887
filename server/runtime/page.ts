export type Page<Row> = { rows: Row[]; nextCursor: string | null };

/** Takes one row more than the page holds; that row only shows that another page follows. */
export function toPage<Row>(found: Row[], size: number, cursorAfter: (row: Row) => string): Page<Row> {
  const rows = found.slice(0, size);
  const last = rows.at(-1);
  return { rows, nextCursor: found.length > size && last ? cursorAfter(last) : null };
}
