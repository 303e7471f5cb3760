# Attaches an archive for each system to a release, once that is published.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  site:
    uses: ./.github/workflows/site.yml

  archive:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        # The older Ubuntu, so that the binary also runs with an older glibc.
        os: [ubuntu-22.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    permissions:
      contents: write
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: site
      - run: rustup update --no-self-update stable && rustup default stable
      - run: cargo xtask dist --pages site
      - name: Repack as a zip, which every Windows opens
        if: runner.os == 'Windows'
        working-directory: dist
        run: |
          name=$(basename ggboard-*.tar.gz .tar.gz)
          tar -xzf "$name.tar.gz"
          7z a "$name.zip" "$name"
          rm -r "$name" "$name.tar.gz"
      - run: gh release upload "$TAG" dist/ggboard-* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
