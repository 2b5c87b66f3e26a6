# Sourced by ./jglide and by the archive's bin/jglide: starts the JVM, with an AOT cache where it can. They set
#   scripts         the folder of this file
#   class_path      the jars
#   caches          the folder for AOT caches
#   lock            a file that is locked while that folder changes
#   training_trace  the trace whose run a cache records
# and define may_train, which succeeds if this is a good time to make a cache.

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
    "${java[@]}" "${@:2}" -XX:AOTCacheOutput="$1.part" jglide.tools.cli.Main check "$training_trace" &> "$1.log" ||
        : > "$1.part"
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

# An incubator module slows the JVM's start, and makes it print a warning that no option turns off.
# The Vector API pays only after some seconds of drawing.
may_draw_for_long() {
    case ${1:---help} in
        -h | --help | -V | --version | demo | info | dump | convert | run | record | library | completion) false ;;
        *) [[ ${*: -1} != --help && ${*: -1} != -h ]] ;;
    esac
}

# Replaces the shell with the jglide command.
launch() {
    local java=("$JAVA_HOME/bin/java" "@$scripts/jvm.options" -cp "$class_path") vector=(--add-modules jdk.incubator.vector)
    local plain_cache=$caches/${JAVA_HOME##*/}.aot vector_cache=$caches/${JAVA_HOME##*/}-vector.aot cache extra

    # A benchmark must owe nothing to the profiles of another trace.
    if [[ ${1:-} != bench && ! -e $vector_cache ]] && may_train; then
        exclusively train_both
    fi
    cache=$plain_cache
    if [[ ${JGLIDE_VECTOR:-1} != 0 ]] && may_draw_for_long "$@"; then
        java+=("${vector[@]}")
        cache=$vector_cache
    fi
    [[ ${1:-} != bench && -s $cache ]] && java+=(-XX:AOTCache="$cache")
    [[ -t 2 && ${TERM:-dumb} != dumb ]] && java+=(-Djglide.terminal=true)
    read -ra extra <<< "${JGLIDE_OPTS:-}"
    exec "${java[@]}" ${extra[@]+"${extra[@]}"} jglide.tools.cli.Main "$@"
}
