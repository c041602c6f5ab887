import { readFileSync, statSync } from "node:fs";
import { SetupError } from "@/db/connection";
import { fileError } from "@/db/file-error";

/** One of Flotilla's settings, also as a shell's command would set it: `set AUTH_URL=…`, `$env:AUTH_URL = …`. */
const namedSetting = /^[^\w#]*(?:(?:set|setx|export|env)\W+)?(DATABASE_URL|(?:AUTH|FLOTILLA)_\w+)/i;
/** What a name becomes where part of a file is UTF-16 and part is not, as after PowerShell's `>>`. */
const garbledName = /^[^#=]*[\0\p{Script=Han}]/u;

/**
 * The variables of a `.env` file, or none if there is no such file. A setting that cannot be read stops the command,
 * since without its `DATABASE_URL` a site would start on a new, empty database.
 */
export async function readEnvFile(file: string): Promise<Record<string, string>> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return {};
  // Node 20's own parser loses a setting that follows a tab, or a line of spaces.
  const [{ parse }, { decodeText }] = await Promise.all([import("dotenv"), import("@/engine/decode-text")]);
  const text = decodeText(bytesOf(file));
  const variables = parse(text);

  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const where = `Line ${index + 1} of ${file}`;
    if (garbledName.test(line)) {
      throw new SetupError(`${where} is garbled, as if the file mixed two encodings. Write it again, as UTF-8.`);
    }
    const name = namedSetting.exec(line)?.[1]?.toUpperCase();
    if (name && !(name in variables)) throw new SetupError(`${where} sets nothing. Write it as ${name}=value.`);
  }
  return variables;
}

function bytesOf(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw fileError("read", file, error);
  }
}
