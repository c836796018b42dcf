#!/usr/bin/env bash
# Runs the built program as a Windows program: conda-forge's Windows Node, under Wine.
set -euo pipefail
cd "$(dirname "$0")/../.."

for program in wine micromamba; do
  command -v $program >/dev/null || { echo "These tests need \`$program\`." >&2; exit 2; }
done

node=$PWD/node_modules/.cache/windows-node
[ -f "$node/node.exe" ] ||
  micromamba create --yes --quiet --prefix "$node" --platform win-64 --no-deps --channel conda-forge nodejs=26
npm run --silent build

scratch=$(mktemp -d)
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT
export HOME=$scratch WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8
wine winecfg -v win10 >/dev/null 2>&1

# Windows' Node cannot use a pipe or a terminal of Linux.
status=0
touch "$scratch/input"
wine "$node/node.exe" --test-reporter=spec test/windows/program.test.ts <"$scratch/input" >"$scratch/output" 2>&1 || status=$?
cat "$scratch/output"
exit $status
