type Place = "sessionStorage" | "localStorage";

/** What the browser's storage could not take. It lasts until the page is loaded again. */
const inMemory = new Map<string, string>();

function keep(place: Place, key: string, text: string): void {
  inMemory.set(key, text);
  try {
    // If the write fails, a reload must not bring older text back in place of this.
    window[place].removeItem(key);
    window[place].setItem(key, text);
    inMemory.delete(key);
  } catch {
    // The copy in memory stands in.
  }
}

function kept(place: Place, key: string): string | null {
  try {
    return inMemory.get(key) ?? window[place].getItem(key);
  } catch {
    return null;
  }
}

/** Keeps text across a reload of the tab. Where site data is blocked or full, it is kept until the reload. */
export function keepInTab(key: string, text: string): void {
  keep("sessionStorage", key, text);
}

export function keptInTab(key: string): string | null {
  return kept("sessionStorage", key);
}

/** The same, but it outlasts the tab and the browser. */
export function keepOnDevice(key: string, text: string): void {
  keep("localStorage", key, text);
}

export function keptOnDevice(key: string): string | null {
  return kept("localStorage", key);
}
