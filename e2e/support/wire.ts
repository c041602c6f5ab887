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

/** A network that can go down. The server notices at once. The page does too, unless it goes down silently. */
export async function cutOffWire(page) {
  const links = [];
  let isOffline = false;
  await page.route("**/api/health", (route) => (isOffline ? route.abort() : route.fallback()));
  await page.routeWebSocket("**/api/trpc", (browserSide) => {
    if (isOffline) return browserSide.close();
    const serverSide = browserSide.connectToServer();
    serverSide.onClose(() => {});
    browserSide.onMessage((text) => isOffline || serverSide.send(text));
    links.push({ serverSide, browserSide });
  });
  return {
    async goOffline({ isSilent = false } = {}) {
      isOffline = true;
      for (const { serverSide, browserSide } of links.splice(0)) {
        await serverSide.close();
        if (!isSilent) await browserSide.close();
      }
    },
    comeBack() {
      isOffline = false;
    },
  };
}

/** Answers the calls of `failing.paths` as a server does that has met a fault. `failing.count` is how many it has. */
export async function failingWire(page) {
  const failing = { paths: [], count: 0 };
  const error = { code: -32603, message: "Failed", data: { code: "INTERNAL_SERVER_ERROR", httpStatus: 500 } };
  await page.routeWebSocket("**/api/trpc", (browserSide) => {
    const serverSide = browserSide.connectToServer();
    browserSide.onMessage((text) => {
      if (text === "PING" || text === "PONG") return serverSide.send(text);
      for (const message of [JSON.parse(text)].flat()) {
        if (failing.paths.includes(message.params?.path)) {
          failing.count += 1;
          browserSide.send(JSON.stringify({ id: message.id, error }));
        } else serverSide.send(JSON.stringify(message));
      }
    });
  });
  return failing;
}
