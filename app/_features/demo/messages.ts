export const demo = {
  thisIsADemo: "This is a demo<wide>, with generated players and matches</wide>.",

  demo: "Demo",
  signIn: "Sign in with one click",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    demo: typeof demo;
  }
}
