#!/usr/bin/env bash
# Runs Windows programs under Wine, with a Windows Python that has the project's dependencies. It needs wine,
# xvfb-run and uv, and keeps what it installs in $WINE_HOME. All but `install` need a display.
#
#   packaging/wine.sh install
#   packaging/wine.sh python -m arkanoid
#   packaging/wine.sh python packaging/release.py
#   packaging/wine.sh run dist/hourbreak.exe
#   packaging/wine.sh stop                       ends whatever still runs; do it before the display goes
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
home=${WINE_HOME:-$project/build/wine}
export WINEPREFIX=$home/prefix WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8 ALSA_CONFIG_PATH=$home/alsa.conf
# No offers to install .NET or a browser, no menu entries and no debugger. Wine 8's own xinput1_4 and ucrtbase lack
# functions that pyglet and numpy call. The copy of opengl32 that `install` makes is never loaded.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe,xinput1_4=;ucrtbase=n,b;opengl32=b"

install() {
    mkdir -p "$home"
    if [ ! -e "$home/python/python.exe" ]; then
        uv run -q "$project/packaging/conda.py" "$home/python" python=3.11 --platform win-64
        cp "$home/python/LICENSE_PYTHON.txt" "$home/python/LICENSE.txt"
    fi
    uv pip install -q --no-config --python-platform windows --python-version 3.11 --only-binary :all: \
        --target "$home/python/Lib/site-packages" -r "$project/pyproject.toml" --extra dev
    echo 'pcm.default { type null }' > "$ALSA_CONFIG_PATH"  # a sound card that nobody hears
    [ -e "$WINEPREFIX/system.reg" ] || xvfb-run -a sh -c 'wineboot --init; wine winecfg -v win10; wineserver --wait' &>/dev/null
    # The machine that builds a release has a graphics driver beside Python, which the build must leave out. Wine's
    # own stands in for it, without the mark by which PyInstaller would know it and pass it over.
    sed 's/Wine builtin DLL/A stand-in: Mesa/' "$WINEPREFIX/drive_c/windows/system32/opengl32.dll" \
        > "$home/python/opengl32.dll"
    # Compiled by the same Python here, which is quicker at it.
    uv run --no-project --python 3.11 python -m compileall -qq -j0 "$home/python/Lib" || true
}

run() {
    # Wine's own processes start with the first program, and would keep its output open after it has ended.
    wine reg query 'HKCU\Control Panel\Desktop' </dev/null &>/dev/null
    # Windows Python cannot start if its output goes straight to a file.
    { wine "$@" </dev/null 2>&1 >&3 | cat >&2; } 3>&1 | cat
}

case ${1:-} in
install) install ;;
python)
    export PYTHONPATH="Z:$project" WINEPATH="Z:$home/python;Z:$home/python/Library/bin"
    run "$home/python/python.exe" -u "${@:2}"
    ;;
run) run "${@:2}" ;;
stop) wineserver --kill || true; wineserver --wait ;;
*) sed -n '2,9s/^# \?//p' "$0" >&2; exit 2 ;;
esac
