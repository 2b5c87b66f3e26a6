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
train() {
    [[ -e $cache ]] && return
    echo "Preparing jglide to start quickly..."
    # The JVM takes Ctrl-C as an ordinary exit, which must not pass for a failure.
    trap 'exit 130' INT
    "${java[@]}" -XX:AOTCacheOutput="$cache.part" jglide.tools.cli.Main check "$training_trace" &> "$cache.log" ||
        : > "$cache.part"
    mv "$cache.part" "$cache"
}

# Replaces the shell with the jglide command.
launch() {
    local java=("$JAVA_HOME/bin/java" "@$scripts/jvm.options" -cp "$class_path") cache=$caches/${JAVA_HOME##*/} extra
    if [[ ${JGLIDE_VECTOR:-1} != 0 ]]; then
        java+=(--add-modules jdk.incubator.vector)
        cache+=-vector
    fi
    cache+=.aot

    # A benchmark must owe nothing to the profiles of another trace.
    if [[ ${1:-} != bench ]]; then
        if [[ ! -e $cache ]] && may_train; then
            exclusively train
        fi
        [[ -s $cache ]] && java+=(-XX:AOTCache="$cache")
    fi
    [[ -t 2 && ${TERM:-dumb} != dumb ]] && java+=(-Djglide.terminal=true)
    read -ra extra <<< "${JGLIDE_OPTS:-}"
    exec "${java[@]}" ${extra[@]+"${extra[@]}"} jglide.tools.cli.Main "$@"
}
