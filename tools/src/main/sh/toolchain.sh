# Sourced by the launchers and ./verify: finds the JDK and Maven, or says what to install.

is_jdk_25() {
    local line
    [[ -x $1/bin/$2 && -r $1/release ]] || return 1
    while IFS= read -r line; do
        [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]] && { (( BASH_REMATCH[1] >= 25 )); return; }
    done < "$1/release"
    return 1
}

# find_jdk [TOOL]: exports as JAVA_HOME a Java that has javac, or that tool.
find_jdk() {
    local home tool=${1:-javac}
    for home in "${JAVA_HOME:-}" /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/*jdk* ~/.sdkman/candidates/java/* \
        ~/.jdks/* {,~}/Library/Java/JavaVirtualMachines/*/Contents/Home; do
        if is_jdk_25 "$home" "$tool"; then
            export JAVA_HOME=$home
            return
        fi
    done
    if home=$(command -v "$tool") && home=$(readlink -f "$home") && is_jdk_25 "${home%/bin/*}" "$tool"; then
        export JAVA_HOME=${home%/bin/*}
        return
    fi
    echo "jglide needs JDK 25 or later. Install one (https://adoptium.net), or set JAVA_HOME to where it is." >&2
    exit 2
}

# Java reads names in the locale's character set, and loses all but ASCII under C or a locale that is not installed.
# Sets "locale_option", by which jglide gives the user's own value back to the programs that it starts.
use_readable_locale() {
    case $(locale charmap 2>&1) in
        ANSI_X3.4-1968 | US-ASCII | *' '*)
            locale_option=${locale_option:--Djglide.LC_ALL=${LC_ALL:-}}
            export LC_ALL=C.UTF-8
            ;;
    esac
}

# picks_collector [OPTIONS]: these, or the variables that every JVM reads, choose a collector other than the serial one.
picks_collector() {
    [[ "${1:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" =~ \+Use(G1|Parallel|Z|Shenandoah)GC ]]
}

maven() {
    local collector=-XX:+UseSerialGC
    if ! command -v mvn > /dev/null; then
        echo "Building jglide needs Maven 3.8 or later. Install it (apt install maven, or https://maven.apache.org)." >&2
        exit 2
    fi
    use_readable_locale
    picks_collector "${MAVEN_OPTS:-}" && collector=
    # A build is short, so the quick compiler alone is fastest. Maven's own libraries need the last two options.
    MAVEN_OPTS="-XX:TieredStopAtLevel=1 $collector --enable-native-access=ALL-UNNAMED \
        --sun-misc-unsafe-memory-access=allow -Djansi.noreset=true ${MAVEN_OPTS:-}" mvn --batch-mode --no-transfer-progress "$@"
}
