export const ui = {
  copied: "Copied",
  copy: "Copy",

  close: "Close",

  sendTheLink: "Send the link",

  localLink:
    "This link works only on this computer: try it in a private window. To invite others on your network, start Flotilla with <code>npm run lan</code>.",

  pages: "Pages",
  firstPage: "First page",
  nextPage: "Next page",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    ui: typeof ui;
  }
}
