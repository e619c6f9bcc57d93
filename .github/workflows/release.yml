# When a version tag is pushed: builds playaid for each platform and for the browser, drafts a
# release, and publishes the site. docs/web-internals.md has the repository's settings for that.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # A program needs a C library as new as its builder's, so this one is built in Debian 12.
          - { os: ubuntu-latest, container: "rust:1-bookworm", target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/dist/playaid${{ matrix.suffix }}
      # So that it needs no VCRUNTIME140.dll.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable build --profile dist --locked --target "$TARGET"
      - name: Check that the C runtime is linked in
        if: runner.os == 'Windows'
        run: if grep -qi 'vcruntime140[_0-9]*\.dll' "$PROGRAM"; then exit 1; fi
      - name: Print the sample night
        run: '"$PROGRAM" night'
      - name: Pack
        run: scripts/pack.sh "$PROGRAM" "$GITHUB_REF_NAME" "$TARGET"
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.target }}
          path: dist/*

  web:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: web
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
          npm ci
          RUSTUP_TOOLCHAIN=stable npm run build
          mv dist-file/playaid.html "dist-file/playaid-$GITHUB_REF_NAME.html"
      - uses: actions/upload-artifact@v7
        with:
          name: release-one-file
          path: web/dist-file/*
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  site:
    needs: [build, web]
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

  publish:
    needs: [build, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          pattern: release-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd dist
          sha256sum -- playaid-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *
