name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  rust:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup default stable
      # With CI set, a test that needs Poppler or qpdf fails without them. The next job has both.
      - run: env -u CI cargo test --locked --no-fail-fast

  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      # .ci/run installs Debian's chromium and firefox-esr, which Ubuntu has only as snaps.
      image: rust:1.95-bookworm
      # Without an init process nothing reaps the browsers' children, and they need the memory.
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v4
        with:
          # .ci/semver compares with the commit of an earlier release.
          fetch-depth: 0
      # The checkout belongs to the runner's user, and the container runs as root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # For wasm-opt, cargo-deny and actionlint.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: apt-get update -qq && apt-get install -y -qq python3-venv
      # Firefox does not start as root in a home folder that belongs to another user.
      - run: HOME=/root .ci/run
