#!/usr/bin/env bash
# windows.sh HOME: uses an unpacked archive under Wine, with the Java for Windows in WINDOWS_JAVA_HOME.
set -euo pipefail
home=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../../.." && pwd)
if [[ ! -d ${WINDOWS_JAVA_HOME:-} ]] || ! type wine Xvfb x86_64-w64-mingw32-gcc &> /dev/null; then
    echo "Skipped the test of the DLLs, which needs Wine, Xvfb, MinGW, and a Java for Windows in WINDOWS_JAVA_HOME."
    exit
fi

work=$(mktemp -d)
read -r display < <(exec Xvfb -displayfd 1 -noreset -nocursor -screen 0 800x600x24 -fbdir "$work" 2> /dev/null)
screen=$!
trap 'wineserver -k || true; wineserver -w; kill "$screen"; rm -rf "$work"' EXIT
export DISPLAY=:$display
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
mkdir "$WINEPREFIX" "$work/a game"
cd "$work/a game"
wineserver -p
wine wineboot --init &> "$work/wineboot.log"

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# on_windows COMMAND...: runs it with nothing but jglide's bin folder on the PATH.
on_windows() {
    JAVA_HOME=$(winepath -w "$WINDOWS_JAVA_HOME") WINEPATH=$(winepath -w "$home/bin") timeout 300 wine "$@" < /dev/null
}

# eventually COMMAND: waits a minute or more for it to succeed.
eventually() {
    for _ in {1..300}; do
        "$@" && return
        sleep 0.2
    done
    return 1
}

# Looks at pixel 680, 520 in the server's screen file, which ends with the pixels. Only a scaled picture reaches it.
shows_red() {
    [[ $(tail -c $((4 * (80 * 800 - 680))) "$work/Xvfb_screen0" | od -An -tx1 -N3) == " 00 00 f"[ef] ]]
}

has_no_java() {
    on_windows tasklist > tasks && ! grep -qi java.exe tasks
}

dlls=$home/lib/native/win64
build() {
    x86_64-w64-mingw32-gcc -O1 -I"$home/lib/native/include" "$root/bridge-native/src/test/c/$1.c" "$dlls/glide2x.dll" -o "$1.exe"
}
build habits
build windowed

on_windows cmd /c jglide record -o habits.gtrace -- habits.exe after-unlock one-pointer fade polling || fail "a habit"
"$home/bin/jglide" check habits.gtrace
on_windows cmd /c jglide replay habits.gtrace --frames 0 -o frames || fail "writing a frame"
on_windows cmd /c jglide check --backend "native:$(winepath -w "$dlls/glide2x.dll")" \
    "$(winepath -w "$root/traces/src/test/resources/reference/features/14-lfb.jsonl.gz")" || fail "the DLL as a backend"

# A copy of the DLL finds jglide on the PATH. The program kills itself, and its JVM completes the trace.
cp "$dlls/glide2x.dll" .
JGLIDE_TRACE=killed.gtrace on_windows windowed.exe &
game=$!
eventually shows_red || fail "the picture is not in the program's window"
touch seen
wait "$game" || true
eventually has_no_java || fail "Java outlives the program"
[[ $("$home/bin/jglide" check killed.gtrace 2>&1) == "ok "* ]] || fail "the killed program's trace is not whole"
[[ -z $(find "$WINEPREFIX/drive_c/users" -ipath '*/temp/*' -name '*.dll') ]] || fail "DLLs are left in the temporary folder"
