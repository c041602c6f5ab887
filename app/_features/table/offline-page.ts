import escapeHtml from "escape-html";
import { currentSite } from "@/app/_api/server";
import { currentLanguage, getWords } from "@/words/react/server";

const style = `
  :root { color-scheme: light dark; font: 1.125rem/1.5 system-ui, sans-serif; text-align: center }
  body { max-width: 24rem; margin: 12dvh auto; padding: 1rem; background: light-dark(#f3ebd7, #091522); color: light-dark(#182839, #e9eff4) }
  a { display: block; margin-top: 0.75rem; padding: 0.75rem; border: 1px solid; border-radius: 0.5rem; color: inherit; font-weight: 600; text-decoration: none }
  a[href="/table"] { border: 0; background: light-dark(#b53a14, #ff9052); color: light-dark(#fff, #091522) }`;

/** What the service worker shows at any address that it cannot reach. So it has no script, and needs no other file. */
export async function offlinePage(): Promise<Response> {
  const [t, { tag }, { name }] = await Promise.all([getWords(), currentLanguage(), currentSite()]);
  const [title, lead, play, retry] = [
    t("table.offline.title"),
    t("table.offline.lead", { site: name }),
    t("table.title"),
    t("table.offline.retry"),
  ].map(escapeHtml);
  const html = `<!doctype html><html lang="${tag}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${style}</style><main><h1>${title}</h1><p>${lead}</p><a href="/table">${play}</a><a href="">${retry}</a></main></html>`;
  return new Response(html, { headers: { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" } });
}
