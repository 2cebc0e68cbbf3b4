# Claude Code with helix. Build from the top of the checkout, after compiling dist/helix for Linux.
#   docker build -f tests/workflows/claude-code/Dockerfile -t helix-claude-code .
ARG BASE=node:24-bookworm-slim
FROM ${BASE}

RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates git && rm -rf /var/lib/apt/lists/*
RUN npm install --global @anthropic-ai/claude-code@2.1.358 && npm cache clean --force
COPY dist/helix /usr/local/bin/

# Any user id may be given at run time, so that files in a mounted project keep their owner.
RUN chmod 755 /usr/local/bin/helix && mkdir -p -m 1777 /home/helix /project
ENV HOME=/home/helix
USER 65532:65532
WORKDIR /project
CMD ["helix", "doctor", "claude-code"]
