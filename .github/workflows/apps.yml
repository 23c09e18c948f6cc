name: Apps

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          # jlink and jpackage only copy Temurin's binaries, so the runner's glibc does not become the app's minimum.
          - {name: linux-x64, runner: ubuntu-24.04, program: lan-squash/bin/lan-squash}
          - {name: windows-x64, runner: windows-latest, program: lan-squash/squash.exe}
          - {name: macos-arm64, runner: macos-latest, program: LAN Squash.app/Contents/MacOS/LAN Squash}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Build
        run: mvn -B -Papp -Dmaven.test.skip package
      - name: Play a few rallies
        env:
          PROGRAM: launcher/target/app/${{ matrix.program }}
        run: |
          "$PROGRAM" demo --text --json --duration 15 >events.json
          grep -q '"event":"strike"' events.json
      # An artifact keeps no file modes, so the app travels in an archive.
      - name: Pack
        run: tar -czf "lan-squash-${{ matrix.name }}.tar.gz" -C launcher/target/app .
      - uses: actions/upload-artifact@v7
        with:
          name: lan-squash-${{ matrix.name }}
          path: |
            lan-squash-${{ matrix.name }}.tar.gz
            launcher/target/squash.jar
          if-no-files-found: error
