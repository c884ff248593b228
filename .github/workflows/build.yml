name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    name: Linters, every test, Wine and the install
    runs-on: ubuntu-24.04
    # Debian, because Ubuntu's Chromium is a snap.
    container:
      image: rust:1.95-bookworm
      # Without an init, a process that a test has ended stays listed. Chromium needs the memory.
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  site:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: everything
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4

  binary:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built on the runner itself, the binary would ask for that Ubuntu's newer glibc.
          - { runner: ubuntu-24.04, name: linux-x86_64, container: "rust:1.95-bookworm" }
          - { runner: macos-latest, name: macos-arm64 }
          # With the C library built in, the .exe needs nothing installed.
          - { runner: windows-latest, name: windows-x86_64, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # The job above tests Linux, with every outside program. Here a test that lacks one says SKIPPED.
      - if: runner.os != 'Linux'
        run: |
          rustup default stable
          CI=false cargo test --locked
      - run: cargo install --locked --path . --root installed
      - name: Hold the binary to the glibc of Ubuntu 22.04
        if: runner.os == 'Linux'
        run: |
          needed=$(objdump -T installed/bin/recursee | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
          printf '%s\n' "$needed" GLIBC_2.35 | sort --check --version-sort
      - name: Pack
        env:
          NAME: recursee-${{ matrix.name }}
        run: |
          cp LICENSE README.md README.ko.md installed/bin
          cd installed/bin
          ./recursee man --lang en -o recursee.1
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "../../$NAME.zip" ./*
          else
            tar -czf "../../$NAME.tar.gz" ./*
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: recursee-${{ matrix.name }}.*

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [everything, binary]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" recursee-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
