export const ui = {
  copied: "Copied",
  copy: "Copy",

  close: "Close",

  sendTheLink: "Send the link",

  localLink:
    "This link works only on this computer: try it in a private window. To invite others on your network, start Flotilla with <code>npm run lan</code>.",

  noSuchListPage: "This link is to no page of the list. It may have been cut short: start from the first page.",

  pages: "Pages",
  firstPage: "First page",
  nextPage: "Next page",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    ui: typeof ui;
  }
}
