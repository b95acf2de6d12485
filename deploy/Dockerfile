# From the top of the repository:
#   docker build -f deploy/Dockerfile -t parlor .
#   docker run -d --name parlor --restart unless-stopped -e DISCORD_TOKEN -v parlor:/data parlor
# Not tried with a Docker engine.

FROM rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo install --locked --path . --root /out

# The binary brings its own SQLite, TLS roots, time zones and font.
FROM debian:bookworm-slim
RUN useradd --system parlor && install -d -o parlor /data
COPY --from=build /out/bin/parlor /usr/local/bin/
USER parlor
WORKDIR /data
VOLUME /data
ENTRYPOINT ["parlor"]
CMD ["serve"]
