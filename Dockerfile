# helix and the libraries that it links, with no shell and no root. Build dist/helix for Linux first.
#   docker build -t helix .
#   docker run --rm --network none -v "$PWD:/project:ro" helix verify
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS collect
COPY dist/helix /image/usr/local/bin/helix
RUN chmod 755 /image/usr/local/bin/helix \
 && cp --dereference --parents $(ldd /image/usr/local/bin/helix | grep -o '/[^ ]*') /image \
 && mkdir -m 1777 /image/tmp /image/project

FROM scratch
COPY --from=collect /image /
ENV HOME=/tmp PATH=/usr/local/bin
USER 65532:65532
WORKDIR /project
ENTRYPOINT ["/usr/local/bin/helix"]
CMD ["verify"]
