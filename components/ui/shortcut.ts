/**
 * The key that a shortcut is matched against, with letters in lower case. Under a Latin layout it is the letter that
 * is typed, wherever the layout puts it. Under any other, it is the Latin letter that is printed on the same key.
 */
export function shortcutOf({ key, code }: { key: string; code: string }): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const isAscii = /^[ -~]+$/.test(key) && key !== "Process";
  return !isAscii && /^Key[A-Z]$/.test(code) ? code.slice(3).toLowerCase() : key;
}
