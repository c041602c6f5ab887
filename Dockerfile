# Debian and not Alpine, because the lock on the data folder has no musl build.
FROM node:26-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:26-slim
WORKDIR /opt/flotilla
COPY --from=build /tmp/flotilla-*.tgz /source/package-lock.json /source/.npmrc ./
RUN tar -xzf flotilla-*.tgz --strip-components=1 && rm flotilla-*.tgz \
  && npm ci --omit=dev --ignore-scripts && npm cache clean --force \
  && ln -s /opt/flotilla/cli/flotilla.js /usr/local/bin/flotilla \
  && mkdir -p /app/data && chown -R node /app
USER node
# Commands run here, where they can write a backup. They cannot change the program.
WORKDIR /app
# There is no VOLUME, which some hosts refuse. For the embedded database and the daily backups, mount one at /app/data.
ENV FLOTILLA_HOST=0.0.0.0
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch('http://127.0.0.1:' + (process.env.PORT || 3000) + '/api/health').then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["flotilla"]
CMD ["serve"]
