import { accept, type Result, refuse } from "../rules/result";
import { fileLimitBytes } from "./game";

/** A file's text, as editors save it: UTF-8, UTF-16 in either order, or an old Windows code page. */
export function decodeFile(bytes: Uint8Array): Result<string> {
  if (bytes.length > fileLimitBytes) {
    return refuse(
      "bad_input",
      `The file is over ${fileLimitBytes / 2 ** 20} MB. Copy the game into a file of its own.`,
    );
  }
  const order = utf16Order(bytes);
  if (order) return accept(new TextDecoder(order).decode(bytes));
  try {
    return accept(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return accept(new TextDecoder("windows-1252").decode(bytes));
  }
}

/** With no byte order mark, the zero halves of Latin letters give it away. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 1024);
  const isMostlyZero = (parity: number): boolean =>
    start.filter((byte, index) => index % 2 === parity && byte === 0).length > start.length / 4;
  return isMostlyZero(1) ? "utf-16le" : isMostlyZero(0) ? "utf-16be" : null;
}

/**
 * Undoes what word processors and chat apps do to text, and keeps its lines. The control codes in the classes are
 * Windows-1252's quotes and dashes, which some versions of Node decode as Latin-1.
 */
export function plainText(text: string): string {
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[“”„‟«»″\u0084\u0093\u0094]/g, '"')
    .replace(/[‘’‚′\u0091\u0092]/g, "'")
    .replace(/[\p{Pd}−\u0096\u0097]/gu, "-")
    .replace(/\p{Cf}/gu, "")
    .replace(/(?!\n)[\p{Cc}\p{Zs}]/gu, " ");
}
