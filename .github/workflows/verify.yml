name: Verify

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # The tests make networks of namespaces, which takes a privileged container.
    container:
      image: debian:12
      options: --privileged
    steps:
      - name: Install certificates
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates
      - uses: actions/checkout@v7
      # Debian 12 has only JDK 17, so .ci/run takes the newest from conda-forge.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
