export const chat = {
  chat: "Chat",

  saySomething: "Say something",
  mute: "Mute chat on this device",
  you: "You",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    chat: typeof chat;
  }
}
