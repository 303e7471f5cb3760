# `ggboard serve`, with the pages inside. docs/self-hosting.md says how to run it.
FROM rust:1.95-trixie AS build
RUN apt-get update \
    && apt-get install --yes --no-install-recommends binaryen \
    && rustup target add wasm32-unknown-unknown
WORKDIR /source
COPY . .
RUN cargo install --locked --path crates/ggboard-cli --root /installed

FROM debian:trixie-slim
COPY --from=build /installed/bin/ggboard /usr/local/bin/ggboard
USER nobody
EXPOSE 8080/tcp 8080/udp
ENTRYPOINT ["ggboard"]
CMD ["serve"]
