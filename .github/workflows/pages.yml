# Publishes the site to GitHub Pages, where players meet at PeerJS's public broker.
# In the repository's settings, Pages must have "GitHub Actions" as its source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  site:
    uses: ./.github/workflows/site.yml

  publish:
    needs: site
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: site
      - id: pages
        uses: actions/configure-pages@v5
      - name: Name the broker, and give link previews the site's address
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: |
          cp deploy/public-broker.json site/config.json
          sed -i "s|content=\"\./|content=\"$SITE/|" site/index.html
          # GitHub compresses by itself, and never serves these.
          find site -type f \( -name '*.br' -o -name '*.gz' \) -delete
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
