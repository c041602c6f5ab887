import { chardet } from "jschardet";
import { accept, type Result, refuse } from "../rules/result";
import { fileLimitBytes } from "./game";
import { gamesIn } from "./split-games";

/** Left to choose among all that it knows, the detector reads "Müller" as Maltese. */
const includeEncodings = ["utf-8", "utf-16-le", "utf-16-be", "windows-1252"];

/** A file's text, as editors save it. The detector is large, so a page imports this only once a file is chosen. */
export function decodeFile(bytes: Uint8Array): Result<string> {
  if (bytes.length > fileLimitBytes) {
    return refuse(
      "bad_input",
      `The file is over ${fileLimitBytes / 2 ** 20} MB. Copy the game into a file of its own.`,
    );
  }
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: fileLimitBytes });
  // TextDecoder's name for utf-16-le is utf-16le.
  const text = new TextDecoder(encoding?.replace("16-", "16")).decode(bytes);
  return /[^\P{Cc}\s]/u.test(text) && !gamesIn(text).next().value?.ok
    ? refuse("bad_input", "This is not a text file. Save the game as plain text, or type it out.")
    : accept(text);
}
