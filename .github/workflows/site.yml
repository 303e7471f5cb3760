# Builds the site as players get it, and leaves it as the artifact `site` for the workflow that calls this one.
name: Site

on: workflow_call

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      # xtask takes the wasm target and a recent wasm-opt from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: cargo xtask pages site --small
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: site
