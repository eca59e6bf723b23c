# Tests every change, and publishes the site from main. In the repository's settings, set Pages to deploy
# from GitHub Actions.
name: Site

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    env:
      PUBLISH: ${{ github.ref == 'refs/heads/main' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - uses: Swatinem/rust-cache@v2
      - run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@latest
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: cargo xtask test
      - id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v5
      - if: env.PUBLISH == 'true'
        run: cargo xtask build
        env:
          REGROUP_PUBLIC_URL: ${{ steps.pages.outputs.base_url }}/
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v4
        with:
          path: www/dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
