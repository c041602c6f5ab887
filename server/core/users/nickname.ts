import { and, eq } from "drizzle-orm";
import { users } from "@/db/schema/users";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { userRefusals } from "./refusals";

/** One character can be made of any number of accents. This many for each leaves room for any script. */
const codeUnitsEach = 8;
const characters = new Intl.Segmenter();

/** Names that are copied from a chat carry unseen marks of direction, which would reorder the text around them. */
export function tidyNickname(text: string): string {
  return text
    .normalize()
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** For a text that has been tidied. */
export function isNickname(text: string): boolean {
  return isShortText(text, 20);
}

export function isShortText(text: string, mostCharacters: number): boolean {
  const isVisible = /[\p{L}\p{N}\p{P}\p{S}]/u.test(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ""));
  const isShort =
    text.length <= codeUnitsEach * mostCharacters && [...characters.segment(text)].length <= mostCharacters;
  return isVisible && isShort && !/[\p{Cc}\p{Cs}]/u.test(text);
}

/** Null takes the nickname away. */
export async function setNickname(
  { bus }: Runtime,
  tx: Transaction,
  guestId: string,
  nickname: string | null,
): Promise<void> {
  const named = await tx
    .update(users)
    .set({ nickname })
    .where(and(eq(users.id, guestId), eq(users.kind, "guest")))
    .returning({ id: users.id });
  if (named.length === 0) throw userRefusals.nicknameIsForGuests();
  tx.afterCommit(() => bus.publish(`session:${guestId}`));
}
