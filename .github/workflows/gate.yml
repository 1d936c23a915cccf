name: Gate

on:
  pull_request:

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: '20.19'
          cache: npm
      - run: npm ci
      - run: node dist/cli/main.js gate --markdown "$RUNNER_TEMP/gate/gate.md" --junit "$RUNNER_TEMP/gate/gate.xml"
      - name: Show the verdict
        if: ${{ !cancelled() }}
        run: |
          if [ -f "$RUNNER_TEMP/gate/gate.md" ]; then cat "$RUNNER_TEMP/gate/gate.md" >> "$GITHUB_STEP_SUMMARY"; fi
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: gate
          path: ${{ runner.temp }}/gate
          if-no-files-found: ignore
