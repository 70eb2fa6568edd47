name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  check:
    runs-on: ubuntu-latest
    # The checks install their browsers from Debian's packages.
    container: node:22-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/app

  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
