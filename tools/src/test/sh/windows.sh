#!/usr/bin/env bash
# windows.sh HOME: uses an unpacked archive under Wine, with the Java for Windows in WINDOWS_JAVA_HOME.
set -euo pipefail
home=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../../.." && pwd)
features=$root/traces/src/test/resources/reference/features
if [[ ! -d ${WINDOWS_JAVA_HOME:-} ]] || ! type wine Xvfb x86_64-w64-mingw32-gcc &> /dev/null; then
    echo "Skipped the test of the DLLs, which needs Wine, Xvfb, MinGW, and a Java for Windows in WINDOWS_JAVA_HOME."
    exit
fi

work=$(mktemp -d)
read -r display < <(exec Xvfb -displayfd 1 -noreset -nocursor -screen 0 800x600x24 -fbdir "$work" 2> /dev/null)
screen=$!
export DISPLAY=:$display
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
mkdir "$WINEPREFIX" "$work/a game"
trap 'wineserver -k || true; wineserver -w; kill "$screen"; rm -rf "$work"' EXIT
cd "$work/a game"
wineserver -p
wine wineboot --init &> "$work/wineboot.log" < /dev/null
java=$(winepath -w "$WINDOWS_JAVA_HOME")
bin=$(winepath -w "$home/bin")

step() {
    echo "Under Wine, after ${SECONDS} s: $1"
}

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# on_windows COMMAND...: runs it with nothing but jglide's bin folder on the PATH.
on_windows() {
    JAVA_HOME=$java WINEPATH=$bin timeout 300 wine "$@" < /dev/null
}

jglide() {
    on_windows cmd /c jglide "$@"
}

# eventually COMMAND...: waits two minutes or more for it to succeed.
eventually() {
    for _ in {1..600}; do
        "$@" && return
        sleep 0.2
    done
    return 1
}

# Looks at pixel 680, 520 in the server's screen file, which ends with the pixels. Only a scaled picture reaches it.
shows_red() {
    [[ $(tail -c $((4 * (80 * 800 - 680))) "$work/Xvfb_screen0" | od -An -tx1 -N3) == " 00 00 f"[ef] ]]
}

# Wine 8's tasklist prints nothing, so this looks among the processes of Linux.
has_no_java() {
    local command
    for command in $(grep -lsa 'java[.]exe' /proc/[0-9]*/cmdline); do
        ! grep -qsaF "WINEPREFIX=$WINEPREFIX" "${command%/*}/environ" || return
    done
}

# is_whole TRACE: the Linux launcher finds nothing wrong with it.
is_whole() {
    local printed
    printed=$("$home/bin/jglide" check "$1" 2>&1) && [[ $printed == *"ok    $1"* && $printed != *warning* ]]
}

dlls=$home/lib/native/win64
# build SOURCE DLL
build() {
    x86_64-w64-mingw32-gcc -O1 -I"$home/lib/native/include" "$1" "$dlls/$2.dll" -o "$(basename "$1" .c).exe"
}
build "$root/bridge-native/src/test/c/habits.c" glide2x
build "$root/bridge-native/src/test/c/windowed.c" glide2x
build "$home/samples/card/picture.c" jglide_card
[[ ! -d $home/lib/native/win32 ]] || grep -qaF _grDrawTriangle@12 "$home/lib/native/win32/glide2x.dll" ||
    fail "the 32-bit DLL lacks 3dfx's names"

step "recording a program, to a name that the code page lacks"
jglide record -o "習慣 é.gtrace" -- habits.exe after-unlock one-pointer fade polling stale-fields || fail "a habit"
is_whole "習慣 é.gtrace" || fail "the recording is not whole"
jglide replay "習慣 é.gtrace" --frames 0 -o frames || fail "writing a frame"

step "the DLL as a backend"
jglide check --backend "native:$(winepath -w "$dlls/glide2x.dll")" "$(winepath -w "$features/14-lfb.jsonl.gz")" ||
    fail "the DLL as a backend"

step "the card"
jglide run -- picture.exe || fail "the card's sample"
[[ $(tail -c $((3 * (240 * 640 - 320))) picture.ppm | od -An -tx1 -N3) == " f"[ef]" 00 00" ]] || fail "the card drew no triangle"

step "a copy of the DLL beside a game that is killed"
cp "$dlls/glide2x.dll" .
JGLIDE_TRACE=killed.gtrace JGLIDE_SCALE=2 on_windows windowed.exe &
game=$!
eventually shows_red || fail "the picture is not in the program's window"
! has_no_java || fail "the program's Java cannot be seen"
touch seen
wait "$game" || true
eventually has_no_java || fail "Java outlives the program"
is_whole killed.gtrace || fail "the killed program's trace is not whole"

step "a Java that is missing or old"
mkdir -p old/bin
touch old/bin/java.exe
echo 'JAVA_VERSION="17.0.2"' > old/release
for useless in nothing old; do
    status=0
    java=$(winepath -w "$PWD/$useless") jglide --version 2> said || status=$?
    [[ $status == 2 ]] && grep -q JAVA_HOME said || fail "jglide.cmd does not ask for Java in place of $useless"
done
java='C:\nothing' on_windows habits.exe 2> said || true
grep -q JAVA_HOME said || fail "the DLL does not ask for Java"

# It runs until Wine is stopped.
step "the debugger"
jglide debug --no-open killed.gtrace &> debugging &
eventually grep -qs Indexed debugging || fail "the debugger did not start: $(cat debugging)"

[[ -z $(find "$WINEPREFIX/drive_c/users" -ipath '*/temp/*' -name '*.dll') ]] || fail "DLLs are left in the temporary folder"
