# From the top of the repository:
#   docker build -f deploy/Dockerfile -t parlor .
#   docker run -d --name parlor --restart unless-stopped -e DISCORD_TOKEN -v parlor:/data parlor
# Not tried with a Docker engine.

FROM rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo install --locked --path . --root /out

# The binary brings its own SQLite, TLS roots, time zones and a Latin font.
FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --system parlor && install -d -o parlor /data
COPY --from=build /out/bin/parlor /usr/local/bin/
USER parlor
WORKDIR /data
VOLUME /data
ENTRYPOINT ["parlor"]
CMD ["serve"]
