name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12 # the build runs only where glibc is as new as here
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: Linux
          # The Windows build that was tried under Wine is not released.
          path: |
            build/release/*.tar.gz
            build/release/*.whl
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
          - os: macos-latest
            release-flags: --no-window # this virtual machine has no OpenGL 3.3
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      UV_PYTHON: "3.11"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      # This virtual machine has no OpenGL 3.3 either, so Mesa's software driver is put beside Python.
      - if: runner.os == 'Windows'
        uses: f3d-app/install-mesa-windows-action@v2
        with:
          path: ${{ env.pythonLocation }}
      - run: CI=false uv run pytest # the tests that need a sound device or Debian's packages may skip here
      - run: uv run python packaging/release.py ${{ matrix.release-flags }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: build/release
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, windows-and-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
