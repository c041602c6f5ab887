/** Does to a page what Chrome's translator does, now and after every change. Its "translation" is upper case. */
export function translate(page) {
  return page.evaluate(() => {
    function translateAll() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const parents = new Set();
      while (walker.nextNode()) if (walker.currentNode.data.trim()) parents.add(walker.currentNode.parentElement);
      for (const parent of parents) {
        if (parent.closest('font, script, svg, textarea, [translate="no"]')) continue;
        parent.normalize();
        for (const text of [...parent.childNodes].filter((node) => node instanceof Text)) {
          const [outer, inner] = [document.createElement("font"), document.createElement("font")];
          inner.append(text.data.toUpperCase());
          outer.append(inner);
          text.replaceWith(outer);
        }
      }
    }
    translateAll();
    new MutationObserver(() => setTimeout(translateAll)).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
}
