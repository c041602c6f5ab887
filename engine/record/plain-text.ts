const invisible = /\r(?=\n)|\p{Cf}/gu;

/**
 * Undoes what word processors and chat apps do to text, and keeps its lines. It goes piece by piece, because millions
 * of replacements in one call take a gigabyte.
 */
export function plainText(text: string): string {
  return text.replace(/.{1,10000}\n?/gsu, plainPiece);
}

function plainPiece(text: string): string {
  return text
    .replace(invisible, "")
    .replace(/[\r\u0085\u2028\u2029]/g, "\n")
    .replace(/[“”„‟«»″]/g, '"')
    .replace(/[‘’‚′]/g, "'")
    .replace(/[\p{Pd}−]/gu, "-")
    .split(/(?![\n ])[\p{Cc}\p{Zs}]/u)
    .join(" ");
}

/** Where the character at `offset` of the plain text stands in the text that it was made from. */
export function originalOffset(original: string, offset: number): number {
  let moved = offset;
  for (const { index, 0: dropped } of original.matchAll(invisible)) {
    if (index > moved) break;
    moved += dropped.length;
  }
  return moved;
}
