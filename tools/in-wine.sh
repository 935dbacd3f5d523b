#!/usr/bin/env bash
# Usage: in-wine.sh ENVIRONMENT ARGUMENTS... Runs an environment's Windows Python under Wine.
prefix=$(cd "$1" && pwd -P) || exit
root=$(cd "$(dirname "$0")/.." && pwd)
shift
export WINEPREFIX="$prefix.wine" WINEPATH="Z:$prefix/Library/bin" WINEDEBUG=-all
# Microsoft's own C runtime, for its mathematics; and no .NET, browser, debugger or menu entries.
export WINEDLLOVERRIDES="ucrtbase=n,b;mscoree,mshtml,winedbg.exe,winemenubuilder.exe="
export PYTHONPATH="Z:$root/build/path" PYTHONUTF8=1
# Windows Python does not start unless its standard streams are pipes or a console.
set -o pipefail
: | wine "$prefix/python.exe" "$@" 2>&1 | cat
