name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-15]
        python: ["3.11", "3.15"] # the oldest allowed, and the newest that PySide supports
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Test, lint and check the wheel
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test with the oldest libraries
        if: runner.os == 'Linux' && matrix.python == '3.11'
        run: python packaging/run.py oldest -q
      - name: Test
        if: runner.os != 'Linux'
        run: python packaging/run.py test -q

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a glibc as new as its builder's, and Debian 12's is older than Ubuntu 24.04's.
          - { name: linux, os: ubuntu-22.04 }
          - { name: windows, os: windows-latest }
          - { name: macos-arm, os: macos-15 }
          - { name: macos-intel, os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # The archive carries these, and the .deb's dependencies are read from them.
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends dpkg-dev libegl1 libgl1 libfontconfig1 libdbus-1-3 \
            libglib2.0-0 libgssapi-krb5-2 libcups2 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-image0 \
            libxcb-render-util0 libxcb-shape0 libxcb-randr0 libxcb-xkb1 libxcb-glx0 libxkbcommon-x11-0 libx11-xcb1 \
            libwayland-client0 libwayland-cursor0 libwayland-egl1
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build, and make a PDF with the result
        run: python packaging/run.py build
      - name: Install, use, upgrade and remove it
        if: runner.os == 'Windows'
        shell: bash
        run: python packaging/try_installer.py dist/*-setup.exe
      - uses: actions/upload-artifact@v5
        with:
          name: sea-desktop-${{ matrix.name }}
          path: |
            dist/*.zip
            dist/*.tar.gz
            dist/*-setup.exe
            dist/*.deb
            dist/*.dmg
          if-no-files-found: error
          compression-level: 0
          retention-days: 14
