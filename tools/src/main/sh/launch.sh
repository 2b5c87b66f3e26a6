# Sourced by ./jglide and by the archive's bin/jglide: starts the JVM, with an AOT cache where it can. They set
#   scripts         the folder of this file
#   class_path      the jars
#   caches          the folder for AOT caches
#   lock            a file that is locked while that folder changes
#   training_trace  the trace whose run a cache records
# and define may_train, which succeeds if this is a good time to make a cache.

# Status 1 means a mismatch, so the launcher's own failure must not end with it.
set -E
trap 'exit 2' ERR
use_readable_locale

# Prints the user's cache folder for the installation at a path.
cache_folder() {
    local sum folder=${XDG_CACHE_HOME:-~/.cache}
    sum=$(printf %s "$1" | cksum)
    echo "$folder/jglide/${sum%% *}"
}

can_write() {
    mkdir -p "$1" 2> /dev/null && [[ -w $1 ]]
}

# Runs a command while no other launcher of this installation does, with its output on standard error.
exclusively() {
    mkdir -p "${lock%/*}"
    {
        command -v flock > /dev/null && flock 9
        "$@"
    } 9> "$lock" >&2 < /dev/null
}

# train CACHE: has the JVM record a run, and keep the classes that it loaded. If that fails, jglide only starts slower.
train() {
    [[ -e $1 ]] && return
    echo "Preparing jglide to start quickly..."
    # The JVM takes Ctrl-C as an ordinary exit, which must not pass for a failure.
    trap 'exit 130' INT
    # A cache cannot hold a module that was loaded late. The run reads both formats of trace.
    local jvm=(env -u JAVA_TOOL_OPTIONS -u JDK_JAVA_OPTIONS -u _JAVA_OPTIONS JGLIDE_VECTOR=0 "${java[@]}")
    {
        "${jvm[@]}" jglide.tools.cli.Main convert "$training_trace" "$1.gtrace" &&
            "${jvm[@]}" -XX:AOTCacheOutput="$1.part" jglide.tools.cli.Main check "$1.gtrace" "$training_trace"
    } &> "$1.log" || : > "$1.part"
    rm -f "$1.gtrace"
    mv "$1.part" "$1"
}

# Replaces the shell with the jglide command.
launch() {
    local java=("$JAVA_HOME/bin/java" "@$scripts/jvm.options" -cp "$class_path") cache=$caches/${JAVA_HOME##*/}.aot extra
    if [[ ! -e $cache ]] && may_train; then
        exclusively train "$cache"
    fi
    [[ -s $cache ]] && java+=(-XX:AOTCache="$cache")
    [[ -t 2 && ${TERM:-dumb} != dumb ]] && java+=(-Djglide.terminal=true)
    picks_collector "${JGLIDE_OPTS:-}" && java+=(-XX:-UseSerialGC)
    read -ra extra <<< "${JGLIDE_OPTS:-}"
    exec "${java[@]}" ${locale_option:+"$locale_option"} ${extra[@]+"${extra[@]}"} jglide.tools.cli.Main "$@"
}
