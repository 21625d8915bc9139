name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      # Debian 12, whose packages scripts/test installs. Debian's own Node.js is too old.
      image: node:20-bookworm
      # The tests kill many processes, and an init process removes their orphans.
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # scripts/test fetches actionlint with it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/test
        env:
          # The runner sets another home, while Java always uses the account's own.
          HOME: /root
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: |
            test-results
            */target/surefire-reports
