import { expect, test } from "vitest";
import { shortcutOf } from "./shortcut";

test.each([
  ["English with Caps Lock", "R", "KeyR", "r"],
  ["Russian", "к", "KeyR", "r"],
  ["Greek", "ρ", "KeyR", "r"],
  ["Hindi", "ी", "KeyR", "r"],
  ["an input method", "Process", "KeyR", "r"],
  ["Dvorak, on its own R", "r", "KeyO", "r"],
  ["Dvorak, where English has R", "p", "KeyR", "p"],
  ["any layout", "Escape", "Escape", "Escape"],
])("under %s, %s on %s is %s", (_layout, key, code, shortcut) => expect(shortcutOf({ key, code })).toBe(shortcut));
