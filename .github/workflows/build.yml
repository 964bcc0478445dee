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
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates
      - uses: mamba-org/setup-micromamba@v2 # it fetches the Windows Python for Wine
        with:
          init-shell: none
      - run: bash .ci/run
      - name: Pack
        run: |
          mkdir release
          cp build/wheel/*.whl release
          dist/hourbreak --licences > dist/NOTICES.txt
          tar -czf release/hourbreak-linux-x86_64.tar.gz -C dist hourbreak NOTICES.txt
      - uses: actions/upload-artifact@v4
        with:
          name: Linux
          path: release

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    env:
      UV_PYTHON: "3.11"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      # These virtual machines have no OpenGL 3.3. On Windows, Mesa's software renderer serves a program beside it.
      - if: runner.os == 'Windows'
        uses: f3d-app/install-mesa-windows-action@v1
        with:
          path: ${{ env.pythonLocation }}
      - if: runner.os == 'Windows'
        uses: f3d-app/install-mesa-windows-action@v1
        with:
          path: ${{ github.workspace }}/dist
      - run: CI=false uv run pytest # the tests that need a sound device or Debian's packages may skip here
      - run: uv run pyinstaller --noconfirm build.spec
      - name: Try and pack for Windows
        if: runner.os == 'Windows'
        run: |
          uv run python packaging/smoke.py dist/hourbreak.exe
          dist/hourbreak.exe --licences > dist/NOTICES.txt
          mkdir release
          python -m zipfile --create release/hourbreak-windows-x86_64.zip dist/hourbreak.exe dist/NOTICES.txt
      - name: Try and pack for macOS
        if: runner.os == 'macOS'
        run: |
          uv run python packaging/smoke.py dist/Hourbreak.app/Contents/MacOS/hourbreak --no-window
          mkdir release
          ditto -c -k --keepParent dist/Hourbreak.app release/hourbreak-macos-arm64.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: release

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, windows-and-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
