#!/usr/bin/env bash
# Installs the package outside the checkout, from a tarball and from a git URL, and uses it there.
# The git URL gives what is committed. Run scripts/get-test-model.sh first.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

tarball="$scratch/$(cd "$checkout" && npm pack --silent --pack-destination "$scratch" | tail -n 1)"
cd "$scratch"
npm init --yes >/dev/null

echo '== From the tarball, with scripts off'
npm install --silent --ignore-scripts "$tarball"
node -e '
  const { packages } = require("./package-lock.json");
  const scripted = Object.keys(packages).filter((path) => packages[path].hasInstallScript);
  if (scripted.length > 0) throw new Error(`pnpm would refuse the install scripts of ${scripted.join(", ")}`);
  if (!packages["node_modules/@node-llama-cpp/mac-arm64-metal"]) throw new Error("a Mac would get no Metal binary");
'
"$checkout/scripts/use-install.sh"

echo '== From git'
# Only Casewright is replaced: its dependencies are the same, and stay.
rm -r node_modules/casewright
npm install --prefer-offline --allow-git=all "git+file://$checkout"
grep -q '"resolved": "git+file:' package-lock.json
"$checkout/scripts/use-install.sh"
