# Copy this to .github/workflows/. It expects casewright.yaml and cases.jsonl at the root of the repository, and
# Casewright among the dependencies in package.json.
name: Casewright

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  agent:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci

      - name: Check that the cases still agree with the suite, and cover its rules
        run: npx --no-install casewright check --require-coverage

      # The results of the last green run on main. The first run has none.
      - uses: actions/cache/restore@v4
        with:
          path: baseline.jsonl
          key: casewright-baseline-${{ github.sha }}
          restore-keys: casewright-baseline-

      # An agent that is a command is started for each case. Start one that is a server before this step, and give
      # this step its secrets under "env".
      - name: Play the cases
        run: |
          flags=(--model none --out results.jsonl --markdown summary.md --html report.html)
          if [ -f baseline.jsonl ]; then flags+=(--baseline baseline.jsonl); fi
          npx --no-install casewright run "${flags[@]}"

      - name: Show the summary
        if: ${{ !cancelled() }}
        run: if [ -f summary.md ]; then cat summary.md >> "$GITHUB_STEP_SUMMARY"; fi

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: casewright
          path: |
            results.jsonl
            report.html

      - name: Make these results the baseline
        if: github.event_name == 'push'
        run: cp results.jsonl baseline.jsonl
      - uses: actions/cache/save@v4
        if: github.event_name == 'push'
        with:
          path: baseline.jsonl
          key: casewright-baseline-${{ github.sha }}
