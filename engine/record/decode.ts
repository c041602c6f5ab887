import { message } from "@/words/message";
import { decodeText } from "../decode-text";
import { accept, type Result, refuse } from "../rules/result";
import { fileLimitBytes } from "./game";
import { gamesIn } from "./split-games";

/** The text of a file of games, unless it is too large or is no text. */
export function decodeFile(bytes: Uint8Array): Result<string> {
  if (bytes.length > fileLimitBytes) {
    return refuse("bad_input", message("record.file.tooLarge", { megabytes: fileLimitBytes / 2 ** 20 }));
  }
  const text = decodeText(bytes);
  return /[^\P{Cc}\s]/u.test(text) && !gamesIn(text).next().value?.ok
    ? refuse("bad_input", message("record.file.notText"))
    : accept(text);
}
