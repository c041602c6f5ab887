import { expect } from "@playwright/test";

/** What is the same in every language: names, addresses, files and hashes. */
const untranslated = /Flotilla|Captain|Admiral|\w+\.py|Zz\w*|https?:\S+|\b[0-9a-f]{8,}\b|SHA-256|UTC|GitHub|Google/g;

/** Runs in the page: all that it shows, or tells a screen reader, but for code. */
function textsOfPage() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(
    ":not(script, style, code, code *, pre, pre *, kbd, textarea)",
  )) {
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    for (const name of ["aria-label", "aria-valuetext", "title", "alt", "placeholder"])
      texts.push(element.getAttribute(name) ?? "");
  }
  return texts;
}

/** The pseudo-language has no plain Latin letter, so two of them together are English that was left in the code, or a stray
 * "null" or "[object Object]". */
export async function expectNoEnglish(page, name) {
  const texts = new Set(await page.evaluate(textsOfPage));
  expect
    .soft(
      [...texts].filter((text) => /[A-Za-z]{2}/.test(text.replace(untranslated, ""))),
      name,
    )
    .toEqual([]);
}
