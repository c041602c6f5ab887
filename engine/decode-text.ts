import { decode } from "iconv-lite";
import { chardet } from "jschardet";

/** What editors and shells save text in. Left to choose among all that it knows, the detector reads "Müller" as Maltese. */
const includeEncodings = ["utf-8", "utf-16-le", "utf-16-be", "windows-1251", "windows-1252"];

/**
 * The text of a file that a person saved. The detector names no encoding for a file that it takes for a picture, as it
 * does one that starts with "BM". It is large, so import this only once there is a file to read.
 */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes, chardet.detect(bytes, { includeEncodings, maxBytes: 2 ** 30 }).encoding ?? "utf-8");
}
