# Publishes the players' site to GitHub Pages whenever you push.
# Once, in the repository's settings, choose Pages > Source > GitHub Actions.
name: Publish the house rules

on:
  push:
    branches: [main, master]
  workflow_dispatch:

env:
  # Where to install House Edge from. Give the git address that you got it from, as git+https://...,
  # or the path of a wheel that you have added to this repository, as ./house_edge-....whl
  HOUSE_EDGE_SOURCE: ""

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install House Edge
        run: |
          # A bare name would fetch whatever a stranger has published under it.
          case "$HOUSE_EDGE_SOURCE" in
            git+*://* | https://* | ./*) python -m pip install "$HOUSE_EDGE_SOURCE" ;;
            *)
              echo "::error::Set HOUSE_EDGE_SOURCE in .github/workflows/pages.yml to the git address of House Edge (git+https://...) or to a wheel in this repository (./...whl)."
              exit 1 ;;
          esac
      - name: Install Pango, for the PDFs
        run: sudo apt-get update && sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - run: gen check
      - run: gen site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
