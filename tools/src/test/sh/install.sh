#!/usr/bin/env bash
# Installs the last commit in each way that docs/installing.md describes, and uses it.
# The paths have spaces and accents, and the locale is C.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../../.." && pwd)
source "$root/tools/src/main/sh/toolchain.sh"
find_jdk
work=$(mktemp -d "${TMPDIR:-/tmp}/jglide José.XXXXXX")
work=$(readlink -f "$work")
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
export XDG_CACHE_HOME=$work/cache LC_ALL=C
unset DISPLAY "${!JGLIDE_@}"
pixels="centre f800, corner 001f"

step() {
    echo "Installing, after ${SECONDS} s: $1"
}

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# expect TEXT COMMAND...: the command succeeds and prints exactly this.
expect() {
    local printed
    printed=$("${@:2}") || fail "${*:2} ended with status $?"
    [[ $printed == "$1" ]] || fail "${*:2} printed '$printed', not '$1'"
}

# has_cache FOLDER: training worked. Where it does not, the launcher only starts slower.
has_cache() {
    [[ -n $(find "$1" -name '*.aot' -size +0) ]] || fail "no AOT cache in $1: $(find "$1" -name '*.log' -exec cat {} +)"
}

with_errors() {
    "$@" 2>&1
}

# demo LAUNCHER
demo() {
    "$1" demo > /dev/null
    local frames=(out/terrain.*.png)
    (( ${#frames[@]} == 24 )) || fail "the demo wrote ${#frames[@]} frames"
    expect "ok    out/terrain.gtrace: 24 frames, 24 expectations" with_errors "$1" check out/terrain.gtrace
}

completions() {
    bash -c 'source "$1"; COMP_WORDS=(jglide "$2"); COMP_CWORD=1; COMP_LINE="jglide $2"; _complete_jglide
        echo "${COMPREPLY[*]}"' - "$@"
}

# Root would write to a read-only folder all the same.
read_only_clone() {
    local as_user=()
    (( EUID != 0 )) || as_user=(setpriv --bounding-set -dac_override)
    ${as_user[@]+"${as_user[@]}"} "$work/a clone/jglide" "$@"
}

step "a read-only clone"
git -c advice.detachedHead=false clone --quiet "file://$root" "$work/a clone"
chmod -R a-w "$work/a clone"
mkdir "$work/first work"
cd "$work/first work"
JAVA_TOOL_OPTIONS="${JAVA_TOOL_OPTIONS:-} -XX:+UseParallelGC -Xms2g" read_only_clone --version
demo read_only_clone
has_cache "$XDG_CACHE_HOME"
[[ ! -e "$work/a clone/target" ]] || fail "the clone could be written to"
rm -rf "$XDG_CACHE_HOME"

step "the release build"
chmod -R u+w "$work/a clone"
cd "$work/a clone"
# Plugins and libraries come from the usual local repository, but jglide itself is never put there.
repository=$work/repository
mkdir "$repository"
for group in ~/.m2/repository/*/; do
    [[ -d $group && $group != */jglide/ ]] && ln -s "$group" "$repository"
done
(maven --quiet -Dmaven.repo.local="$repository" -Prelease -Dmaven.test.skip install)
for module in glide-api voodoo1-sw traces bridge-native; do
    ls "$repository/jglide/$module"/*/*-{sources,javadoc}.jar > /dev/null
done

step "the archive"
mkdir "$work/unpacked here" "$work/some work"
tar -xzf target/jglide-*.tar.gz -C "$work/unpacked here"
cd "$work/some work"
rm -rf "$work/a clone"
home=$(echo "$work/unpacked here"/jglide-*)
ln -s "$home/bin/jglide" "$work/jglide"
demo "$work/jglide"
has_cache "$XDG_CACHE_HOME"
XDG_CACHE_HOME=/dev/null "$work/jglide" check "$home/samples" > /dev/null
expect replay completions "$home/completion/jglide.bash" repl

if [[ $(uname) == Linux ]] && command -v cc > /dev/null; then
    step "a C program"
    library=$("$work/jglide" library)
    header=$("$work/jglide" library --header)
    ! grep -qF "a clone" "$library" || fail "$library names the checkout that it was built in"
    cc "$home/samples/triangle.c" -I"${header%/*}" -L"${library%/*}" -lglide2x -o triangle
    expect "$pixels" "$work/jglide" run -- ./triangle
    expect "José C" "$work/jglide" run -- sh -c 'echo "$0 $LC_ALL"' José
    expect "José unset" env -u LC_ALL LANG=xx_XX.UTF-8 "$work/jglide" run -- sh -c 'echo "$0 ${LC_ALL-unset}"' José
    expect "$pixels" env LD_LIBRARY_PATH="${library%/*}" ./triangle
    # A copy of the library finds the launcher on the PATH.
    cp "$library" .
    expect "$pixels" env LD_LIBRARY_PATH=. PATH="$work:$PATH" ./triangle
fi

step "Windows programs"
"$root/tools/src/test/sh/windows.sh" "$home"

step "a Maven project"
cd "$home/samples/java"
maven --quiet -Dmaven.repo.local="$repository" package
expect "$(printf '%s.jar\n' example-1 glide-api jspecify slf4j-api voodoo1-sw)" ls target/modules
expect "$pixels" "$JAVA_HOME/bin/java" -Dslf4j.internal.verbosity=ERROR --add-modules jdk.incubator.vector \
    --module-path target/modules --module example/example.Triangle
step "all is well"
