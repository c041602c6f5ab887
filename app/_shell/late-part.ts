import type { SentMessages } from "@/words/react/client";

/** `words` are the props of the `WordsProvider` that must be around what the module renders. */
export type LatePart<Module> = Module & { words: { locale: string; messages: SentMessages } };

/** For the import of a file `NAME.late.tsx`, whose messages are not sent with the page. */
export async function withMessages<Module>(name: string, loading: Promise<Module>): Promise<LatePart<Module>> {
  const [module, words] = await Promise.all([loading, fetch(`/messages/${name}`).then((answer) => answer.json())]);
  return { ...module, words };
}
