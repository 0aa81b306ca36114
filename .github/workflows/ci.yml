name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: swift:6.3-bookworm
      # The check with Debian's Swift mounts /proc in a folder of its own.
      options: --privileged
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run
      - if: github.event_name == 'pull_request'
        run: Scripts/check-api ${{ github.event.pull_request.base.sha }}

  compilers:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include:
          - { image: "debian:trixie", packages: swiftlang swiftlang-dev g++ } # Swift 6.0.3
          - { image: "swift:6.2-bookworm" }
          - { image: "swift:6.3-bookworm" }
    container: ${{ matrix.image }}
    steps:
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates git jq ${{ matrix.packages }}
      - uses: actions/checkout@v4
      # Root may read and write anything, so the tests of permissions run only for an ordinary user.
      - run: useradd --create-home tester && chown -R tester .
      - run: runuser -u tester -- swift test
      - run: runuser -u tester -- Scripts/test-generated-swift .build/debug/fontdex
      - run: runuser -u tester -- Scripts/test-plugins

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: swift build
      - run: swift test
      - run: Scripts/test-generated-swift .build/debug/fontdex
