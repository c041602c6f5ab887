export const pictures = {
  busy: "Too many pictures are waiting to be drawn. Try again in a few seconds.",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    pictures: typeof pictures;
  }
}
