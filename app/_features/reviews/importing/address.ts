/** The review has an address of its own, so that Back, Forward and a reload each show what they should. */
export const reviewPath = "/review/game";

/** The record is after the #, so it needs no storage, and no server's log has it. */
export function reviewAddress(record: string): string {
  return `${reviewPath}#${new URLSearchParams({ record })}`;
}

export function recordInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("record");
}
