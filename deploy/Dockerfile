# The server alone. From the top of the checkout: docker build -f deploy/Dockerfile -t gemrace .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
COPY deploy/packages.sh deploy/
RUN bash -c 'source deploy/packages.sh && ensure_packages "${BUILD_PACKAGES[@]}" dpkg-dev file'
COPY . .
RUN cmake -S . -B /build -DGEMRACE_DESKTOP=OFF \
 && cmake --build /build --parallel "$(nproc)" \
 && cpack --config /build/CPackConfig.cmake -B /packages -D CPACK_COMPONENTS_ALL=server

# The package knows which libraries it needs, whatever their names are in BASE.
FROM ${BASE}
COPY --from=build /packages/gemrace-server_*.deb /tmp/
RUN groupadd --gid 10001 gemrace \
 && useradd --uid 10001 --gid 10001 --home-dir /data --shell /usr/sbin/nologin gemrace \
 && install -d -o gemrace -g gemrace -m 750 /data \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends /tmp/gemrace-server_*.deb \
 && apt-get clean \
 && rm -rf /tmp/*.deb /var/lib/apt/lists/*

ENV GEMRACE_HOST=0.0.0.0 GEMRACE_DB=/data/gemrace.db
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s CMD ["gemrace-server", "health"]
# No shell and no init: the server handles SIGTERM itself and starts no other process.
ENTRYPOINT ["gemrace-server"]
