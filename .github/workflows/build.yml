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

  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built on the runner itself, it would ask for a newer glibc than Colab has.
          - runner: ubuntu-24.04
            name: linux-x86_64
            container: rust:1.95-bookworm
            options: --compatibility manylinux_2_35
          # One file for Apple's processors and Intel's.
          - runner: macos-latest
            name: macos
            options: --target universal2-apple-darwin
          # With the C library built in, the .exe needs nothing installed.
          - runner: windows-latest
            name: windows-x86_64
            flags: -C target-feature=+crt-static
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - if: runner.os == 'Linux'
        run: |
          apt-get update -qq
          apt-get install -y -qq python3-venv
          python3 -m venv /opt/python
          echo /opt/python/bin >>"$GITHUB_PATH"
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # The job above tests Linux, with every outside program. Here a test that lacks one says SKIPPED.
      - if: runner.os != 'Linux'
        run: |
          rustup default stable
          CI=false cargo test --locked
      - if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - name: Build the wheel, install it and trace a program
        run: |
          python -m pip install maturin==1.17.3
          maturin build --release --out dist ${{ matrix.options }}
          python -m pip install --no-index dist/*.whl
          recursee examples factorial -o my.py
          python -m recursee trace my.py --input 4 | grep "return 24"
      - name: Pack the program alone, for a computer without Python
        env:
          NAME: recursee-${{ matrix.name }}
        run: |
          python -m zipfile --extract dist/*.whl unpacked
          cd unpacked/*.data/scripts
          chmod +x recursee*
          cp ../../../{LICENSE,README.md,README.ko.md} .
          ./recursee man --lang en -o recursee.1
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "../../../dist/$NAME.zip" ./*
          else
            tar -czf "../../../dist/$NAME.tar.gz" ./*
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/*

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [everything, wheel]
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
