#!/usr/bin/env bash
# build.sh FOLDER: builds lib64/ and lib32/ from these sources and those generated into FOLDER. CC names the compiler.
# build.sh FOLDER OUTPUT: builds them in OUTPUT for the archive, with no path of this checkout in them, and with MinGW
# also win64/ and win32/.
set -euo pipefail
sources=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=${sources%/bridge-native/src/main/c}
folder=$1
output=${2:-$folder}
launcher=jglide
[[ $output != "$folder" ]] || launcher=${root//\\/\\\\}/jglide
read -ra compiler <<< "${CC:-cc}"

skip() {
    echo "jglide: skipped $1" >&2
}

can_compile() {
    printf '#include <errno.h>\n#include <sys/socket.h>\nint probe;\n' |
        "${compiler[@]}" "$@" -shared -x c - -o "$folder/probe.so" 2> /dev/null && rm "$folder/probe.so"
}

is_current() {
    [[ -f $1 && -z $(find "$sources" "$folder"/{include,source} -type f -newer "$1" -print -quit) ]]
}

# link LIBRARY [COMPILER OPTIONS AND SOURCES...]
link() {
    "${compiler[@]}" -std=gnu11 -O2 -Wall -Wextra -fPIC -fvisibility=hidden -shared -Wl,-Bsymbolic \
        -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DBUILT_LAUNCHER="\"${launcher//\"/\\\"}\"" \
        -I"$folder/include" -I"$folder/source" -I"$sources/channel" "$sources"/channel/{channel,linux}.c "${@:2}" \
        -ldl -pthread -o "$1.new"
    # A program that is running keeps the old file.
    mv "$1.new" "$1"
}

# build NAME [COMPILER OPTIONS...]
build() {
    mkdir -p "$output/$1"
    link "$output/$1/libjglide_card.so" "${@:2}" "$sources"/card/*.c
    link "$output/$1/libglide2x.so" "${@:2}" -I"$sources/glide" "$sources"/glide/*.c "$folder"/source/*.c
    ln -sf libglide2x.so "$output/$1/libglide.so.2"
    ln -sf libglide2x.so "$output/$1/libglide.so"
    [[ $output != "$folder" ]] || ln -sf ../../../../jglide "$output/$1/jglide"
}

# exports BITS: prints the DLL's names. DOSBox-X asks for 3dfx's decorated ones, such as _grBufferSwap@4, even on 64 bits.
exports() {
    printf 'LIBRARY glide2x.dll\nEXPORTS\njglideSet\n'
    cat "$folder"/include/glide{,_calls}.h "$sources/glide/obsolete.c" | tr '\n' ' ' | grep -oE 'FX_CALL \w+\([^)]*\)' |
        awk -F '[ (]' -v bits="$1" '{
            decorated = $2 "@" (/\(void\)/ ? 0 : 4 * (gsub(/,/, ",") + 1))
            symbol = bits == 32 ? decorated : $2
            print symbol
            print "\"_" decorated "\" = " symbol
        }'
}

# build_for_windows BITS COMPILER
build_for_windows() {
    local to=$output/win$1 names=$folder/win$1.def
    local compile=("$2" -std=gnu11 -O2 -Wall -Wextra -Wno-attributes -shared -static-libgcc -s -D_WIN32_WINNT=0x601
        -I"$folder/include" -I"$folder/source" -I"$sources/channel" "$sources"/channel/{channel,windows}.c)
    if ! command -v "$2" > /dev/null; then
        skip "the $1-bit DLLs for Windows: no $2 (apt install gcc-mingw-w64)"
    elif ! is_current "$to/glide2x.dll"; then
        mkdir -p "$to"
        exports "$1" > "$names"
        "${compile[@]}" "$sources"/card/*.c -o "$to/jglide_card.dll"
        "${compile[@]}" -I"$sources/glide" "$sources"/glide/*.c "$folder"/source/*.c "$names" -o "$to/glide2x.dll"
    fi
}

for header in "$sources"/glide/glide*.h "$sources"/card/jglide_card.h; do
    cmp -s "$header" "$folder/include/${header##*/}" || cp "$header" "$folder/include"
done
if [[ $(uname) != Linux ]]; then
    skip "libglide2x.so, which is for Linux"
elif ! can_compile; then
    skip "libglide2x.so, and so the commands library, run and record: no working C compiler (apt install gcc)"
else
    is_current "$output/lib64/libglide2x.so" || build lib64
    if can_compile -m32; then
        is_current "$output/lib32/libglide2x.so" || build lib32 -m32
    else
        skip "the 32-bit libglide2x.so: the C compiler cannot build for -m32 (apt install gcc-multilib)"
    fi
fi
if [[ $output != "$folder" ]]; then
    build_for_windows 64 x86_64-w64-mingw32-gcc
    build_for_windows 32 i686-w64-mingw32-gcc
fi
