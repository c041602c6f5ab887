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
