#!/usr/bin/env bash
# Usage: in-env.sh ENVIRONMENT COMMAND... Runs a command in a conda environment, with no screen.
CONDA_PREFIX=$(cd "$1" && pwd) || exit
shift
export CONDA_PREFIX PATH="$CONDA_PREFIX/bin:$PATH"
for script in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do
    . "$script" >/dev/null 2>&1
done
export PROJ_NETWORK=OFF QT_QPA_PLATFORM="${QT_QPA_PLATFORM:-offscreen}"
exec "$@"
