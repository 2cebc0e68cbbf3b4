name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  check:
    uses: ./.github/workflows/check.yml

  build:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - name: Check that the tag is the version in deno.json
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version deno.json)"
      - run: deno install --frozen
      - run: deno task release
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist/release/

  smoke:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: dist
      - name: Unpack
        working-directory: dist
        env:
          TARGET: ${{ matrix.target }}
        run: if [ "$RUNNER_OS" = Windows ]; then unzip ./*-"$TARGET".zip; else tar -xzf ./*-"$TARGET".tar.gz; fi
      - run: bash .ci/smoke dist

  publish:
    needs: smoke
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*

  # This spends money, so it runs only where the repository variable LIVE_SCENARIOS is "true".
  live:
    needs: build
    if: vars.LIVE_SCENARIOS == 'true'
    strategy:
      fail-fast: false
      matrix:
        runtime: [claude-code, codex-cli, copilot-cli]
        shard: [1, 2, 3]
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      RUNTIME: ${{ matrix.runtime }}
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: charmbracelet/vhs-action@v2
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: dist
      - name: Install helix, and the runtime at the version that its image has
        run: |
          sudo tar -xzf dist/*-x86_64-unknown-linux-gnu.tar.gz -C /usr/local/bin helix
          npm install --global "$(grep -oP 'npm install --global \K\S+' "tests/workflows/$RUNTIME/Dockerfile")"
      - name: Run the scenarios
        env:
          TEST_FUNCTIONAL: "1"
          ANTHROPIC_API_KEY: ${{ matrix.runtime == 'claude-code' && secrets.ANTHROPIC_API_KEY || '' }}
          CODEX_API_KEY: ${{ matrix.runtime == 'codex-cli' && secrets.CODEX_API_KEY || '' }}
          COPILOT_GITHUB_TOKEN: ${{ matrix.runtime == 'copilot-cli' && secrets.COPILOT_GITHUB_TOKEN || '' }}
        run: helix scenarios run --tier live --runtime "$RUNTIME" --shard "$SHARD/3" --out "recordings/$RUNTIME-$SHARD"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: recordings-${{ matrix.runtime }}-${{ matrix.shard }}
          path: recordings/

  attach:
    needs: [publish, live]
    # The recordings of failed scenarios are the ones most worth having.
    if: ${{ !cancelled() && needs.publish.result == 'success' && needs.live.result != 'skipped' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: recordings-*
          merge-multiple: true
          path: recordings
      - uses: actions/download-artifact@v4
        with:
          name: release
      - name: Compare the runtimes
        # Exit code 1 means a failed scenario, which its own job has reported.
        run: |
          tar -xzf ./*-x86_64-unknown-linux-gnu.tar.gz helix
          ./helix scenarios results recordings >summary.txt || test $? = 1
          mv summary.txt recordings/
          sed 's/^/    /' recordings/summary.txt >>"$GITHUB_STEP_SUMMARY"
      - env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: |
          tar -czf recordings.tar.gz recordings
          gh release upload "$GITHUB_REF_NAME" recordings.tar.gz --clobber
