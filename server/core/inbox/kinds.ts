import type { Wording } from "@/words/message";
/** `name` is that of the player whom the notice is about. It is looked up when the notice is read. */
export type About = { name: Wording };

export type NoticeContent = { kind: string; params: object };

const wordings = new Map<string, (params: never) => Wording>();

type Maker<Params, Own = Omit<Params, keyof About>> = (
  ...params: Record<never, never> extends Own ? [] : [Own]
) => NoticeContent;

/**
 * Registers kinds of notice, each with what it says for its stored parameters, and returns a function for each that
 * makes one. Notices are stored by kind, so a kind is never removed or renamed, and must read its old parameters.
 */
export function defineNotices<Kinds extends Record<string, (params: never) => Wording>>(
  kinds: Kinds,
): { [Kind in keyof Kinds]: Maker<NonNullable<Parameters<Kinds[Kind]>[0]>> };
export function defineNotices(kinds: Record<string, (params: never) => Wording>): object {
  return Object.fromEntries(
    Object.entries(kinds).map(([kind, wording]) => {
      if (wordings.has(kind)) throw new Error(`Two features define the notice ${kind}.`);
      wordings.set(kind, wording);
      return [kind, (params: object = {}): NoticeContent => ({ kind, params })];
    }),
  );
}

export function noticeText(kind: string, params: unknown, name: Wording): Wording {
  const wording = wordings.get(kind);
  if (!wording) throw new Error(`No feature defines the notice ${kind}.`);
  return wording({ ...(params as object), name } as never);
}
