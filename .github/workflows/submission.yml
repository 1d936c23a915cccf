# Verifies the runs that a pull request adds to results/submissions, and builds a preview of their leaderboard.
# docs/submissions.md says how to send one. No secret is used, and nothing that a run names is executed.
name: Submission

on:
  pull_request:
    paths: ['results/submissions/**']

permissions:
  contents: read

env:
  SEED: '1'
  TRIALS: '5'
  SUITES: core,frontier

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      # This is the merge of the pull request, and its first parent is the base.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
          persist-credentials: false

      # It comes before any of the repository's code runs, so that the code which verifies is the base's.
      - name: Take the runs, and refuse any other change
        shell: bash
        run: |
          refuse() { printf 'Refused: %q %s\n' "$path" "$1"; exit 1; }
          mkdir -p "$RUNNER_TEMP/sent"
          git diff --raw -z --no-renames HEAD^1 HEAD | while read -r -d '' change && IFS= read -r -d '' path; do
            [[ $path =~ ^results/submissions/[A-Za-z0-9][A-Za-z0-9._-]*/ ]] ||
              refuse 'is not in results/submissions/NAME, with a NAME of letters, digits, dots and dashes.'
            [ -z "$(git ls-tree HEAD^1 "${BASH_REMATCH[0]}")" ] || refuse 'is in an earlier submission.'
            [[ $change =~ ^:000000\ 100 ]] || refuse 'is not a plain file.'
            cp --parents -- "$path" "$RUNNER_TEMP/sent"
          done

      - uses: actions/setup-node@v4
        with:
          node-version: '20.19'
          cache: npm
      - run: npm ci

      - name: Verify the runs
        shell: bash
        run: |
          node dist/cli/main.js verify "$RUNNER_TEMP/sent" \
            --seed "$SEED" --trials "$TRIALS" --suites "$SUITES" --played-again

      - name: Build a preview
        shell: bash
        run: |
          node dist/cli/main.js leaderboard "$RUNNER_TEMP/sent" --out "$RUNNER_TEMP/site"
          cat "$RUNNER_TEMP/site/leaderboard.md" >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: preview
          path: ${{ runner.temp }}/site
