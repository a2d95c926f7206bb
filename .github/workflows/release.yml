name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          - { triple: x86_64-unknown-linux-gnu, system: ubuntu-24.04 }
          - { triple: x86_64-pc-windows-gnu, system: ubuntu-24.04 }
          - { triple: aarch64-apple-darwin, system: macos-15 }
          - { triple: x86_64-apple-darwin, system: macos-15 }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    env:
      TRIPLE: ${{ matrix.triple }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal --target "$TRIPLE" && rustup default 1.95
      - name: The tag must be the version of both packages
        run: |
          test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
          test "$GITHUB_REF_NAME" = "v$(node --print 'require("./editors/vscode/package.json").version')"
      - run: .ci/run manifests "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - run: .ci/run release "$TRIPLE"
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.triple }}
          path: target/dist/*

  page:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown && rustup default 1.95
      - run: .ci/run web
      - uses: actions/upload-artifact@v7
        with:
          name: package-page
          path: target/dist/sharkls.html

  publish-page:
    needs: [test, page]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: package-page
          path: site
      - run: cp site/sharkls.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5

  publish:
    needs: [test, build, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - run: sha256sum sharkls* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes sharkls* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

  registries:
    needs: publish
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      HAS_CRATES_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN != '' }}
      HAS_MARKETPLACE_TOKEN: ${{ secrets.VSCE_PAT != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: .ci/run manifests "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - if: env.HAS_CRATES_TOKEN == 'true'
        run: cargo publish --locked --allow-dirty
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: target/dist
      - if: env.HAS_MARKETPLACE_TOKEN == 'true'
        run: editors/vscode/node_modules/.bin/vsce publish --packagePath target/dist/*.vsix
        env:
          VSCE_PAT: ${{ secrets.VSCE_PAT }}
