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
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: '20.19'
          cache: npm
      # A folder of its own, or the runner's newer SDK would be chosen.
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 6.0.x
        env:
          DOTNET_INSTALL_DIR: ${{ runner.temp }}/dotnet
      - run: bash .ci/run
      # These two would take .ci/run past 15 minutes.
      - run: node scripts/gate-faults.mjs --scenarios plant-row
      - run: npm run try:install

  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    defaults:
      run:
        # Most owners' paths have a space in them.
        working-directory: stardew bench
    steps:
      - uses: actions/checkout@v4
        with:
          path: stardew bench
      - uses: actions/setup-node@v4
        with:
          node-version: '20.19'
          cache: npm
          cache-dependency-path: stardew bench/package-lock.json
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 6.0.x
        env:
          DOTNET_INSTALL_DIR: ${{ runner.temp }}\dotnet
      - uses: actions/setup-python@v5
        with:
          python-version: '3.11'
      - run: python -m pip install --requirement python/requirements-dev.txt
      - run: npm ci
      - run: npm run lint
      - run: npm test
      - run: npm start
