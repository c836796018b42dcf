#!/usr/bin/env bash
# Runs the real-host tests; arguments go to vitest. Installs the pinned hosts first, unless they are there.
set -euo pipefail
cd "$(dirname "$0")"
npm ls --silent >/dev/null 2>&1 || npm ci --ignore-scripts --no-audit --no-fund
cd ../..

tests=(node_modules/.bin/vitest run --config test/real-hosts/vitest.config.ts "$@")
[ "$(uname)" = Linux ] || exec "${tests[@]}"

# On Linux the hosts get a network of their own, with nothing in it but loopback.
isolate=(unshare --net)
[ "$(id -u)" = 0 ] || isolate+=(--map-root-user)
ip=$(PATH="$PATH:/usr/sbin:/sbin" command -v ip) || {
  echo 'These tests need `ip`, from the package iproute2.' >&2
  exit 2
}
"${isolate[@]}" true || {
  echo 'These tests need a network namespace. Allow unprivileged user namespaces, or run them as root.' >&2
  exit 2
}
exec "${isolate[@]}" sh -c '"$0" link set lo up && exec "$@"' "$ip" "${tests[@]}"
