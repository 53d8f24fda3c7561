# Builds what users download, and attaches it to a draft release. It publishes nothing.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  binary:
    strategy:
      matrix:
        include:
          # The oldest Ubuntu on offer, so that the binary needs no recent glibc.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo install --locked --path crates/ninefold-cli --root installed
      - name: Check that the tag names this version
        run: test "$(installed/bin/ninefold --version)" = "ninefold ${GITHUB_REF_NAME#v}"
      - name: Pack it with its licences
        env:
          FOLDER: ninefold-${{ github.ref_name }}-${{ matrix.name }}
        run: |
          mkdir dist "$FOLDER"
          cp installed/bin/* README.md LICENSE-* crates/ninefold-print/fonts/OFL.txt "$FOLDER"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$FOLDER.zip" "$FOLDER"
          else
            tar czf "dist/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: binary-${{ matrix.name }}
          path: dist
          if-no-files-found: error

  # A wheel uses Python's stable ABI, so one for each system serves 3.11 and later.
  wheel:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --manifest-path bindings/python/Cargo.toml --out dist
          manylinux: auto
          rust-toolchain: stable
      - name: Try it
        run: |
          pip install dist/*.whl
          python -c "import ninefold; print(ninefold.generate(seed=1)[0].solution)"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist
          if-no-files-found: error

  npm:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup default stable
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # Ubuntu's wasm-opt is too old for the build.
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: binaryen
          create-args: --channel conda-forge binaryen=121
      - run: mkdir dist && micromamba run --name binaryen npm pack ./bindings/js --pack-destination dist
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: dist
          if-no-files-found: error

  draft:
    needs: [binary, wheel, npm]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "ninefold ${GITHUB_REF_NAME#v}"
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
