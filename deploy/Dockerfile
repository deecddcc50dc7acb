# From the project's root: docker build -f deploy/Dockerfile -t convene .
ARG NODE_IMAGE=node:22-bookworm-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /app
COPY . .
RUN npx -y pnpm@12.31.0 install --frozen-lockfile --ignore-scripts
RUN node scripts/build.js
RUN rm -rf node_modules && npx -y pnpm@12.31.0 install --prod --frozen-lockfile --ignore-scripts

FROM ${NODE_IMAGE}
WORKDIR /app
COPY --from=build /app/package.json package.json
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
RUN ln -s /app/bin/convene.js /usr/local/bin/convene && install -d -o node -g node /published
# The image's user "node", by number so that Kubernetes can tell that it is not root.
USER 1000:1000
ENV NODE_ENV=production CONVENE_HOST=0.0.0.0
EXPOSE 9470 9471
ENTRYPOINT ["convene"]
CMD ["--help"]
