export const usernamePattern = /^[A-Za-z0-9_-]{3,20}$/;

const reservedWords = [
  ["deckhand", "bosun", "captain", "admiral", "nemesis", "solver", "computer", "bot"],
  ["guest", "anonymous", "deleted", "deletedplayer"],
  ["admin", "administrator", "moderator", "mod", "staff", "support", "system", "official", "root"],
].flat();

const lookalikes: Record<string, string> = { 0: "o", 1: "i", l: "i", 3: "e", 4: "a", 5: "s", 7: "t", _: "", "-": "" };

function byLooks(name: string): string {
  return name.toLowerCase().replace(/./g, (character) => lookalikes[character] ?? character);
}

const onlyReservedWords = new RegExp(`^(the)?(${reservedWords.map(byLooks).join("|")})+$`);

/** Whether a name could pass for a computer level, a guest, the site or its staff. "CaptainNemo" could not. */
export function isReserved(username: string): boolean {
  const forms = [username, username.replace(/[\d_-]+$/, "")].map(byLooks);
  return forms.some((form) => onlyReservedWords.test(form) || form.includes(byLooks("flotilla")));
}

type Named = { kind: string; username: string | null; nickname: string | null };

/** A nickname is marked here, so that no page, record or program can take a guest for the member of that name. */
export function shownName({ kind, username, nickname }: Named): string {
  if (nickname !== null) return `${nickname} (guest)`;
  return username ?? (kind === "guest" ? "Guest" : "Deleted player");
}
