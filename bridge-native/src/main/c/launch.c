#include "launch.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "channel.h"

enum { MOST_SETTINGS = 16, FIRST_FREE_DESCRIPTOR = MEMORY_DESCRIPTOR + 1 };

static char *arguments[2 + MOST_SETTINGS + 1] = {"jglide", "serve"};
static int settings;

void jglideSet(const char *setting) {
    if (settings < MOST_SETTINGS) arguments[2 + settings++] = strdup(setting);
    else complain(FXFALSE, "jglideSet: more than %d settings", MOST_SETTINGS);
}

const char *find_launcher(void) {
    static char beside[PATH_MAX + sizeof "jglide"];
    const char *chosen = getenv("JGLIDE_LAUNCHER");
    if (chosen && *chosen) return chosen;
    Dl_info library;
    if (dladdr(beside, &library) && realpath(library.dli_fname, beside)) {
        strcpy(strrchr(beside, '/') + 1, "jglide");
        /* Only our own link counts: a copy of the library may lie in a folder that others can write to. */
        if (strstr(beside, "/native/lib") && access(beside, X_OK) == 0) return beside;
    }
    return BUILT_LAUNCHER;
}

int launch(const char *launcher, int socket, int memory, pid_t *child) {
    /* Either may have the number that the other is to get. */
    socket = fcntl(socket, F_DUPFD_CLOEXEC, FIRST_FREE_DESCRIPTOR);
    memory = fcntl(memory, F_DUPFD_CLOEXEC, FIRST_FREE_DESCRIPTOR);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, SOCKET_DESCRIPTOR);
    posix_spawn_file_actions_adddup2(&files, memory, MEMORY_DESCRIPTOR);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
#if defined __GLIBC__ && __GLIBC_MINOR__ >= 34
    posix_spawn_file_actions_addclosefrom_np(&files, FIRST_FREE_DESCRIPTOR);
#endif

    /* In a session of its own it outlives a Ctrl-C, and so can finish the trace. */
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    int failure = posix_spawnp(child, launcher, &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(socket);
    close(memory);
    return failure;
}
