#!/bin/sh
# Put a Windows Python with Hangwords' dependencies into a folder, for `make test-wine`.
# Usage: prepare_wine.sh FOLDER PYTHON
set -eu
folder=$1
for program in wine micromamba; do
    command -v $program >/dev/null || { echo "make test-wine needs $program." >&2; exit 1; }
done
[ -e "$folder/ready" ] && exit 0

micromamba create --quiet --yes --prefix "$PWD/$folder/python" --platform win-64 \
    --channel conda-forge python=3.13
"$2" -m pip install --quiet --disable-pip-version-check \
    --target "$folder/python/Lib/site-packages" \
    --platform win_amd64 --python-version 3.13 --only-binary :all: \
    windows-curses pyyaml pluggy platformdirs chardet fsrs msgspec shtab json5
WINEPREFIX=$PWD/$folder/prefix WINEDEBUG=-all wineboot --init
touch "$folder/ready"
