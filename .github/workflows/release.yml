# On a tag such as v0.2.0: attaches an archive for each system to a release, and publishes the page.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  player:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: player
          path: |
            target/release/straycat-player.html
            target/release/NOTICES.txt
      # The player is itself the page of all the shipped games.
      - run: mkdir site && cp target/release/straycat-player.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  archive:
    needs: player
    strategy:
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      # The shipped scripts are built into the program, and must be the same on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os == 'Linux'
      - uses: actions/download-artifact@v4
        with:
          name: player
          path: player
      - run: .ci/release player
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ runner.os }}
          path: target/archives

  release:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md." ./*
        env:
          GH_TOKEN: ${{ github.token }}

  page:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
