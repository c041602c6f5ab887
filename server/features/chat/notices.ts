import type { Phrase } from "@/engine/chat/phrases";
import { phraseText } from "@/engine/chat/phrases";
import type { About } from "@/server/core/inbox/kinds";
import { defineNotices } from "@/server/core/inbox/kinds";
import { defineMessages } from "@/server/words/library";

const say = defineMessages("notice.chat", { phrase: "{name}, after your match: “{phrase}”" });

export const chatNotices = defineNotices({
  phraseAfterHunts: ({ name, phrase }: About & { phrase: Phrase }) => say.phrase({ name, phrase: phraseText(phrase) }),
});
