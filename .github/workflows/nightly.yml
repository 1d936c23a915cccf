# Plays the "nightly" section of bench.config.yaml, keeps the history on a branch, and publishes to Pages.
# docs/nightly.md says how to switch it on.
name: Nightly

on:
  schedule:
    - cron: '17 2 * * *'
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: nightly

env:
  BRANCH: nightly-history

jobs:
  play:
    # It spends money, so a copy of the repository must opt in.
    if: vars.NIGHTLY == 'on'
    runs-on: ubuntu-latest
    timeout-minutes: 330
    permissions:
      contents: write
    outputs:
      code: ${{ steps.nightly.outputs.code }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: '20.19'
          cache: npm
      - run: npm ci

      - name: Check out the history
        run: |
          mkdir -p results/nightly
          remote=$(git ls-remote --heads origin "$BRANCH")
          if [ -n "$remote" ]; then
            git fetch --depth 1 origin "$BRANCH"
            git worktree add -B "$BRANCH" results/nightly/history FETCH_HEAD
          else
            git worktree add --detach results/nightly/history
            git -C results/nightly/history switch --orphan "$BRANCH"
          fi

      # The traces are too large for git. With them, a second try goes on from the first.
      - uses: actions/cache/restore@v4
        with:
          path: results/nightly/runs
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: nightly-

      - name: Play the night
        id: nightly
        env:
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
        # Interrupted before the job's own limit, the command still records and builds what it has.
        run: |
          code=0
          timeout --preserve-status --signal INT 300m node dist/cli/main.js nightly || code=$?
          echo "code=$code" >> "$GITHUB_OUTPUT"
          [ "$code" = 0 ] || [ "$code" = 3 ]
          cat results/nightly/site/leaderboard.md >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/cache/save@v4
        if: always()
        with:
          path: results/nightly/runs
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}

      - name: Keep the history
        if: always() && steps.nightly.outcome != 'skipped'
        working-directory: results/nightly/history
        run: |
          git add --all
          git diff --cached --quiet && exit 0
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit --message "Record a night"
          git push origin "$BRANCH"

      - uses: actions/upload-pages-artifact@v3
        with:
          path: results/nightly/site

  publish:
    needs: play
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: pages
      - name: Fail if the night is incomplete
        if: needs.play.outputs.code != '0'
        run: |
          echo "::error::The night is published, but incomplete. Run all jobs again to go on with it."
          exit 1
