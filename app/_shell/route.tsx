// What each route does to speak the reader's language.

import type { Metadata } from "next";
import type { ComponentType, ReactNode } from "react";
import type { Language } from "@/words/languages";
import type { Message } from "@/words/message";
import type { SentMessages } from "@/words/react/client";
import { WordsProvider } from "@/words/react/client";
import { currentLanguage, getWords, pageLibrary } from "@/words/react/server";
import { isNamedBy, selectMessages } from "@/words/select";

/** By route, the keys that its client components name. The build finds them. In development it is not set. */
declare const FLOTILLA_PAGE_KEYS: string | undefined;

const keysByRoute: Record<string, string[]> | null =
  typeof FLOTILLA_PAGE_KEYS === "string" ? JSON.parse(FLOTILLA_PAGE_KEYS) : null;

const selected = new Map<string, SentMessages>();

function messagesFor(route: string, language: Language): SentMessages {
  if (!keysByRoute) return selectMessages(pageLibrary, language, () => route === "layout");
  const names = keysByRoute[route];
  if (!names) throw new Error(`There is no page at ${route}.`);
  const key = `${language.tag} ${route}`;
  const messages = selected.get(key) ?? selectMessages(pageLibrary, language, (one) => isNamedBy(names, one));
  selected.set(key, messages);
  return messages;
}

/** Sends the messages that a route's client components need, and no others. `layout` is for what is around every page. */
export async function Messages({ route, children }: { route: string; children: ReactNode }): Promise<ReactNode> {
  const language = await currentLanguage();
  return (
    <WordsProvider locale={language.locale} messages={messagesFor(route, language)}>
      {children}
    </WordsProvider>
  );
}

/** What `withMessages` asks for. Null if there is no such part. */
export async function messagesOfPart(name: string): Promise<{ locale: string; messages: SentMessages } | null> {
  const language = await currentLanguage();
  return keysByRoute && !Object.hasOwn(keysByRoute, name)
    ? null
    : { locale: language.locale, messages: messagesFor(name, language) };
}

/** The default export of every `page.tsx`. `route` is its folder, such as `/match/[id]`. */
export function pageAt<Props extends object>(route: string, Page: ComponentType<Props>): ComponentType<Props> {
  return (props) => (
    <Messages route={route}>
      <Page {...props} />
    </Messages>
  );
}

/** For the `generateMetadata` of a page whose title never changes. */
export function titled(title: Message, description?: Message): () => Promise<Metadata> {
  return async () => {
    const t = await getWords();
    return { title: t.text(title), ...(description && { description: t.text(description) }) };
  };
}
