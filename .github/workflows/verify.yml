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
      - uses: actions/checkout@v4
      - run: .ci/run
