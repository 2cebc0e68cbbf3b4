# DDx with helix. DDx is on no package registry: put its Linux binary at dist/ddx, or its scenarios are skipped.
# It drives another agent CLI, so for live runs give one of the other runtime images as BASE.
#   docker build -f tests/workflows/ddx/Dockerfile -t helix-ddx .
ARG BASE=debian:bookworm-slim
FROM ${BASE}

USER 0
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates git && rm -rf /var/lib/apt/lists/*
# The pattern makes dist/ddx optional.
COPY dist/helix dist/dd[x] /usr/local/bin/

# Any user id may be given at run time, so that files in a mounted project keep their owner.
RUN chmod 755 /usr/local/bin/helix && mkdir -p -m 1777 /home/helix /project
ENV HOME=/home/helix
USER 65532:65532
WORKDIR /project
CMD ["helix", "doctor", "ddx"]
