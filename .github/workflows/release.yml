# Builds playaid for each platform when a version tag is pushed, and drafts a release.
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
      PROGRAM: target/${{ matrix.target }}/release/playaid${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable build --release --locked --target "$TARGET"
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
          name: ${{ matrix.target }}
          path: dist/*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd dist
          sha256sum -- playaid-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *
