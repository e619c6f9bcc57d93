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
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/dist/playaid${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable build --profile dist --locked --target "$TARGET"
      - name: Print the sample night
        run: '"$PROGRAM" night'
      - name: Pack
        run: |
          name="playaid-$GITHUB_REF_NAME-$TARGET"
          mkdir -p "$name/fonts" "$name/completions" dist
          cp -r "$PROGRAM" README.md NOTICE.md LICENSE-* docs examples "$name"
          cp fonts/LICENSE-* "$name/fonts"
          for shell in bash zsh fish powershell; do
            "$PROGRAM" completions "$shell" > "$name/completions/playaid.$shell"
          done
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$name.zip" "$name"
          else
            tar czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.target }}
          path: dist/*

  web:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: web
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
          npm ci
          RUSTUP_TOOLCHAIN=stable npm run build
          mv dist-file/playaid.html "dist-file/playaid-$GITHUB_REF_NAME.html"
      - uses: actions/upload-artifact@v4
        with:
          name: release-one-file
          path: web/dist-file/*
      - uses: actions/upload-pages-artifact@v3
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
        uses: actions/deploy-pages@v4

  publish:
    needs: [build, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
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
