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

# upgrade_jar JAR CLASS_PATH: rewrites a private copy of an old jar so that an AOT cache can hold its classes.
upgrade_jar() {
    "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 -cp "$2" jglide.tools.launch.UpgradeJar "$1"
}

# Has the JVM record a run, and keep its loaded classes and method profiles. If that fails, jglide only starts slower.
# train CACHE [JVM OPTION...]
train() {
    [[ -e $1 ]] && return
    env -u JAVA_TOOL_OPTIONS -u JDK_JAVA_OPTIONS -u _JAVA_OPTIONS "${java[@]}" "${@:2}" -XX:AOTCacheOutput="$1.part" \
        jglide.tools.cli.Main check "$training_trace" &> "$1.log" || : > "$1.part"
    mv "$1.part" "$1"
}

# A cache fits only the modules that it was made with.
train_both() {
    [[ -e $vector_cache ]] && return
    echo "Preparing jglide to start quickly..."
    # The JVM takes Ctrl-C as an ordinary exit, which must not pass for a failure.
    trap 'exit 130' INT
    train "$plain_cache"
    train "$vector_cache" "${vector[@]}"
}

# Succeeds if an input among these arguments is large, or of unknown size.
has_long_input() {
    local argument previous= files=()
    for argument; do
        case $previous in
            -o | --out | --report | --against) ;;
            *)
                [[ $argument == - || -e $argument && ! -f $argument ]] && return
                [[ -f $argument ]] && files+=("$argument")
                ;;
        esac
        previous=$argument
    done
    (( ${#files[@]} )) && [[ -n $(find -L "${files[@]}" -size +1024k 2> /dev/null) ]]
}

# Sets "work" to short, plain or drawing. The optimising compiler and the Vector API pay only after some seconds. The
# latter's module also slows the JVM's start, and makes it print a warning that no option turns off.
judge_work() {
    work=short
    [[ ${1:-} == -v || ${1:-} == --verbose ]] && shift
    case ${1:-} in
        info | dump | convert) has_long_input "${@:2}" && work=plain ;;
        replay | check | diff | trim | pixel) has_long_input "${@:2}" && work=drawing ;;
        debug) work=plain && has_long_input "${@:2}" && work=drawing ;;
        scene) work=plain && [[ $* =~ --path|--frames.([2-9]|[0-9]{2})[0-9]{2} ]] && work=drawing ;;
        bench | serve) [[ ${2:-} != --help ]] && work=drawing ;;
    esac
    case ${JGLIDE_VECTOR:-} in
        0) work=${work/drawing/plain} ;;
        1) work=drawing ;;
    esac
}

# Replaces the shell with the jglide command.
launch() {
    local java=("$JAVA_HOME/bin/java" "@$scripts/jvm.options" -cp "$class_path") vector=(--add-modules jdk.incubator.vector)
    local plain_cache=$caches/${JAVA_HOME##*/}.aot vector_cache=$caches/${JAVA_HOME##*/}-vector.aot cache work extra

    # A benchmark must owe nothing to the profiles of another trace.
    if [[ ${1:-} != bench && ! -e $vector_cache ]] && may_train; then
        exclusively train_both
    fi
    judge_work "$@"
    cache=$plain_cache
    case $work in
        short) java+=(-XX:TieredStopAtLevel=1) ;;
        drawing) java+=("${vector[@]}") cache=$vector_cache ;;
    esac
    # Those profiles would mislead the compiler in a long run of other drawing.
    [[ ! ${1:-} =~ ^(bench|serve|scene)$ && -s $cache ]] && java+=(-XX:AOTCache="$cache")
    [[ -t 2 && ${TERM:-dumb} != dumb ]] && java+=(-Djglide.terminal=true)
    picks_collector "${JGLIDE_OPTS:-}" && java+=(-XX:-UseSerialGC)
    read -ra extra <<< "${JGLIDE_OPTS:-}"
    exec "${java[@]}" ${locale_option:+"$locale_option"} ${extra[@]+"${extra[@]}"} jglide.tools.cli.Main "$@"
}
