/** What `sessionStorage` could not take. It lasts until the page is loaded again. */
const inMemory = new Map<string, string>();

/** Keeps text across a reload of the tab. Where site data is blocked or full, it is kept until the reload. */
export function keepInTab(key: string, text: string): void {
  inMemory.set(key, text);
  try {
    // If the write fails, a reload must not bring older text back in place of this.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, text);
    inMemory.delete(key);
  } catch {
    // The copy in memory stands in.
  }
}

export function keptInTab(key: string): string | null {
  try {
    return inMemory.get(key) ?? sessionStorage.getItem(key);
  } catch {
    return null;
  }
}
