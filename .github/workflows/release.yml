name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that its packages run on later systems too.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: Package for Linux
        if: runner.os == 'Linux'
        run: scripts/package
      - name: Package for Windows or macOS
        if: runner.os != 'Linux'
        run: |
          cargo build --locked --release -p gomoku
          cargo build --locked --profile engine -p gomoku-protocol -p gomoku-cli
          name="gomoku-${GITHUB_REF_NAME//\//-}-$RUNNER_OS-$RUNNER_ARCH"
          suffix=""
          if [[ $RUNNER_OS == Windows ]]; then suffix=.exe; fi
          mkdir dist "$name"
          cp target/release/gomoku"$suffix" target/engine/{pbrain-gomoku,gomoku-cli}"$suffix" "$name"
          cp -R README.md LICENSE-* assets/fonts/OFL.txt docs "$name"
          7z a "dist/$name.zip" "$name"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
