name: helix verify
description: Checks a project's HELIX documents, and annotates the pull request with the findings.
inputs:
  binary:
    description: Path to a helix binary. Without it, a release of this action's repository is downloaded.
  version:
    description: The release tag to download. By default, the tag that the action was called with.
  directory:
    description: The project's folder.
    default: "."
  strict:
    description: Whether warnings fail too.
    default: "false"
  token:
    description: A token that can read the release.
    default: ${{ github.token }}
runs:
  using: composite
  steps:
    - id: download
      if: inputs.binary == ''
      shell: bash
      env:
        GH_REPO: ${{ github.action_repository }}
        GH_TOKEN: ${{ inputs.token }}
        TAG: ${{ inputs.version || github.action_ref }}
      run: |
        case "$RUNNER_OS-$RUNNER_ARCH" in
          Linux-X64) target=x86_64-unknown-linux-gnu ;;
          Linux-ARM64) target=aarch64-unknown-linux-gnu ;;
          macOS-X64) target=x86_64-apple-darwin ;;
          macOS-ARM64) target=aarch64-apple-darwin ;;
          Windows-X64) target=x86_64-pc-windows-msvc ;;
          *) echo "::error::There is no helix release for $RUNNER_OS $RUNNER_ARCH: set the input 'binary'"; exit 2 ;;
        esac
        cd "$(mktemp -d "$RUNNER_TEMP/helix.XXXXXX")"
        gh release download "$TAG" --pattern "*-$target.*" --pattern SHA256SUMS
        grep -F -- "-$target." SHA256SUMS > expected
        if [ "$RUNNER_OS" = macOS ]; then shasum -a 256 -c expected; else sha256sum -c expected; fi
        if [ "$RUNNER_OS" = Windows ]; then unzip -q helix-*.zip; else tar -xzf helix-*.tar.gz; fi
        echo "binary=$PWD/helix" >> "$GITHUB_OUTPUT"
    - id: verify
      shell: bash
      env:
        HELIX: ${{ inputs.binary || steps.download.outputs.binary }}
        DIRECTORY: ${{ inputs.directory }}
        STRICT: ${{ inputs.strict }}
      run: |
        arguments=(-C "$DIRECTORY" verify --format github)
        if [ "$STRICT" = true ]; then arguments+=(--strict); fi
        "$HELIX" "${arguments[@]}"
