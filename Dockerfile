# Debian and not Alpine, because the lock on the data folder has no musl build.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /tmp/flotilla-*.tgz /source/package-lock.json /source/.npmrc ./
RUN tar -xzf flotilla-*.tgz --strip-components=1 && rm flotilla-*.tgz \
  && npm ci --omit=dev --ignore-scripts && npm cache clean --force \
  && ln -s /app/cli/flotilla.js /usr/local/bin/flotilla \
  && mkdir data && chown node data
USER node
VOLUME /app/data
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/health').then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["flotilla"]
CMD ["serve", "--host", "0.0.0.0"]
