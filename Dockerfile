# Serves the checkout mounted at /repo. See docs/deployment.md.
FROM denoland/deno:debian-2.9.6 AS build
WORKDIR /src
COPY . .
# The archive carries the runtime, the grammars and the default model.
RUN deno task package --out /tmp/dist && tar -xzf /tmp/dist/dowse-*.tar.gz -C /opt

FROM debian:stable-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends git tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --create-home --home-dir /var/lib/dowse dowse \
    && git config --system --add safe.directory /repo
COPY --from=build /opt/dowse /opt/dowse
ENV PATH=/opt/dowse/bin:$PATH \
    HOME=/var/lib/dowse \
    DOWSE_PROJECT_ROOT=/repo \
    DOWSE_STORE_PATH=/var/lib/dowse/store.db \
    DOWSE_LOG_FORMAT=json
USER 10001:10001
WORKDIR /var/lib/dowse
EXPOSE 8766
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["/opt/dowse/runtime/deno", "eval", "Deno.exit((await fetch('http://127.0.0.1:8766/healthz')).ok ? 0 : 1)"]
ENTRYPOINT ["tini", "--", "dowse"]
CMD ["serve-http", "--host", "0.0.0.0", "--allow-remote"]
