/**
 * Stands between a page and the server. `wire.onMessage` sees each message on its way to the page,
 * and may hold it back, change it, or cut the socket.
 */
export async function tapWire(page) {
  const wire = { onMessage: (text, { deliver }) => deliver(text) };
  await page.routeWebSocket("**/api/trpc", (browserSide) => {
    const serverSide = browserSide.connectToServer();
    const cut = () => Promise.all([browserSide.close(), serverSide.close()]);
    serverSide.onMessage((text) => wire.onMessage(text, { deliver: (sent) => browserSide.send(sent), cut }));
  });
  return wire;
}

export function isAboutShot(text) {
  return text.includes('"shot":{');
}

/** A network that can go down. The server notices at once; the page's socket stays open, and hears nothing. */
export async function cutOffWire(page) {
  const links = [];
  let isOffline = false;
  await page.routeWebSocket("**/api/trpc", (browserSide) => {
    if (isOffline) return browserSide.close();
    const serverSide = browserSide.connectToServer();
    serverSide.onClose(() => {});
    browserSide.onMessage((text) => isOffline || serverSide.send(text));
    links.push(serverSide);
  });
  return {
    goOffline() {
      isOffline = true;
      return Promise.all(links.map((serverSide) => serverSide.close()));
    },
    comeBack() {
      isOffline = false;
    },
  };
}
