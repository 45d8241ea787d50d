name: Test and package

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.os }}, Node ${{ matrix.node }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      # Each system's result is wanted, whatever happens on the others.
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: ['24']
        include:
          - { os: ubuntu-latest, node: '20.19' }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}

      - name: Install a display and the programs that read exports back, and let Electron make its sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb poppler-utils librsvg2-bin
          sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0

      - name: Make the screen large enough for the window
        if: runner.os == 'Windows'
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force

      # Nothing is installed first, because these must work in a fresh clone.
      - run: npm test
      - run: npm run package
        if: ${{ !cancelled() }}
