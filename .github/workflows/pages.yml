# Publishes the course on GitHub Pages. See docs/publishing.md.
name: Publish the course

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Keep the toolchain, the data and the embeddings between runs
        uses: actions/cache@v4
        with:
          path: ~/.cache/topiclab
          key: topiclab-${{ hashFiles('environment.yml', 'emsdk.version', 'assets/*.json', 'src/**') }}
          restore-keys: topiclab-
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run build
      - name: Export the site, with any course packs in packs/
        env:
          PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          node dist/cli/topiclab.js export build/pages --public-url "$PUBLIC_URL"
          if [ -d packs ]; then cp -r packs build/pages/; fi
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/pages
      - id: deploy
        uses: actions/deploy-pages@v4
