/* The link on Linux: unnamed shared memory, and a pipe each way. A pipe also tells when its other end is gone. */
#include "system.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "protocol.h"

enum { FIRST_FREE_DESCRIPTOR = TO_PROGRAM_DESCRIPTOR + 1, MAPPED_BYTES = SHARED_BYTES + RING_BYTES, CLOSE_MILLISECONDS = 60000 };

/* A descriptor and what it stood for. The program may close it, and get its number again for a file of its own. */
struct descriptor {
    int number;
    dev_t device;
    ino_t inode;
};

struct link {
    char *memory;
    struct descriptor to_jvm, from_jvm;
    /* The JVM's end of to_jvm. Holding it rules out SIGPIPE, and shows whether a forked process still holds ours. */
    struct descriptor jvms_end;
};

struct spawn {
    const char *launcher;
    char **arguments;
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
};

static struct descriptor remember(int number) {
    struct stat status = {0};
    fstat(number, &status);
    return (struct descriptor){number, status.st_dev, status.st_ino};
}

static bool is_ours(struct descriptor known) {
    struct descriptor now = remember(known.number);
    return known.number >= 0 && now.device == known.device && now.inode == known.inode;
}

static void release(struct descriptor *known) {
    if (is_ours(*known)) close(known->number);
    known->number = -1;
}

/* Moves a descriptor clear of the standard streams, and of the numbers under which the JVM gets its own. */
static int move_up(int descriptor) {
    int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, FIRST_FREE_DESCRIPTOR);
    close(descriptor);
    return moved;
}

static bool open_pipe(int ends[2]) {
    if (pipe2(ends, O_CLOEXEC | O_NONBLOCK)) return false;
    ends[0] = move_up(ends[0]);
    ends[1] = move_up(ends[1]);
    return ends[0] >= 0 && ends[1] >= 0;
}

static bool map(struct link *link, int memory) {
    if (memory < 0 || ftruncate(memory, SHARED_BYTES) || fcntl(memory, F_ADD_SEALS, F_SEAL_SHRINK)) return false;
    int access = PROT_READ | PROT_WRITE;
    char *start = mmap(NULL, MAPPED_BYTES, access, MAP_SHARED, memory, 0);
    if (start == MAP_FAILED) return false;
    link->memory = start;
    return mmap(start + SHARED_BYTES, RING_BYTES, access, MAP_SHARED | MAP_FIXED, memory, RING) != MAP_FAILED;
}

/* Returns JGLIDE_LAUNCHER, or else the jglide script beside the library, or else the one that it was built with. */
static const char *find_launcher(char beside[PATH_MAX + sizeof "jglide"]) {
    const char *chosen = getenv("JGLIDE_LAUNCHER");
    if (chosen && *chosen) return chosen;
    Dl_info library;
    if (dladdr(find_launcher, &library) && realpath(library.dli_fname, beside)) {
        strcpy(strrchr(beside, '/') + 1, "jglide");
        /* Only our own link counts: a copy of the library may lie in a folder that others can write to. */
        if (strstr(beside, "/native/lib") && access(beside, X_OK) == 0) return beside;
    }
    return BUILT_LAUNCHER;
}

static int run_spawn(void *data) {
    struct spawn *spawn = data;
    return posix_spawnp(NULL, spawn->launcher, &spawn->files, &spawn->attributes, spawn->arguments, environ);
}

/*
 * Starts the JVM from a process that ends at once, so that a program which waits for all its children does not wait
 * for the JVM. That process sends no SIGCHLD, and only a wait with __WALL sees it. Returns 0 or an errno.
 */
static int spawn_orphan(struct spawn *spawn) {
    enum { STACK_BYTES = 256 * 1024 };
    char *stack = malloc(STACK_BYTES);
    if (!stack) return ENOMEM;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int status, middle = clone(run_spawn, stack + STACK_BYTES, CLONE_VM | CLONE_VFORK, spawn);
    int failure = middle < 0 || waitpid(middle, &status, __WALL) < 0 ? errno : WEXITSTATUS(status);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    free(stack);
    return failure;
}

static int launch(const char *launcher, const char *const settings[], int from_program, int memory, int to_program) {
    size_t count = 0;
    while (settings[count]) count++;
    char *arguments[2 + count + 1];
    arguments[0] = "jglide";
    arguments[1] = "serve";
    memcpy(arguments + 2, settings, (count + 1) * sizeof *settings);
    struct spawn spawn = {.launcher = launcher, .arguments = arguments};

    posix_spawn_file_actions_init(&spawn.files);
    posix_spawn_file_actions_adddup2(&spawn.files, from_program, FROM_PROGRAM_DESCRIPTOR);
    posix_spawn_file_actions_adddup2(&spawn.files, memory, MEMORY_DESCRIPTOR);
    posix_spawn_file_actions_adddup2(&spawn.files, to_program, TO_PROGRAM_DESCRIPTOR);
    posix_spawn_file_actions_addopen(&spawn.files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (fcntl(STDERR_FILENO, F_GETFD) < 0) posix_spawn_file_actions_addopen(&spawn.files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&spawn.files, STDERR_FILENO, STDOUT_FILENO);
#if defined __GLIBC__ && __GLIBC_MINOR__ >= 34
    posix_spawn_file_actions_addclosefrom_np(&spawn.files, FIRST_FREE_DESCRIPTOR);
#endif

    /* In a session of its own it outlives a Ctrl-C, and so can finish the trace. */
    posix_spawnattr_init(&spawn.attributes);
    posix_spawnattr_setflags(&spawn.attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&spawn.attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&spawn.attributes, &signals);

    int failure = spawn_orphan(&spawn);
    posix_spawnattr_destroy(&spawn.attributes);
    posix_spawn_file_actions_destroy(&spawn.files);
    return failure;
}

static bool exiting;

/* At exit this runs before the library's destructor, and at dlclose after it. */
static void note_exit(void) {
    exiting = true;
}

struct link *link_open(const char *const settings[], char *failure, size_t failure_bytes) {
    atexit(note_exit);
    char beside[PATH_MAX + sizeof "jglide"];
    const char *launcher = find_launcher(beside);
    struct link *link = calloc(1, sizeof *link);
    int memory = move_up(memfd_create("jglide", MFD_CLOEXEC | MFD_ALLOW_SEALING)), out[2] = {-1, -1}, in[2] = {-1, -1};
    bool ready = link && map(link, memory) && open_pipe(out) && open_pipe(in) && fcntl(in[0], F_SETFL, 0) == 0;
    int error = ready ? launch(launcher, settings, out[0], memory, in[1]) : errno;
    close(memory);
    close(in[1]);
    if (error) {
        close(out[0]);
        close(out[1]);
        close(in[0]);
        if (link) link_free(link);
        snprintf(failure, failure_bytes, "cannot start %s: %s. Set JGLIDE_LAUNCHER to the path of the jglide script",
            launcher, strerror(error));
        return NULL;
    }
    *link = (struct link){link->memory, .to_jvm = remember(out[1]), .from_jvm = remember(in[0]), .jvms_end = remember(out[0])};
    return link;
}

char *link_memory(const struct link *link) {
    return link->memory;
}

enum link_state link_wake_jvm(struct link *link) {
    if (!is_ours(link->to_jvm) || !is_ours(link->jvms_end)) return LINK_CLOSED_BY_PROGRAM;
    /* A full pipe holds enough to wake it. */
    return write(link->to_jvm.number, "", 1) == 1 || errno == EAGAIN ? LINK_UP : LINK_JVM_ENDED;
}

enum link_state link_sleep(struct link *link) {
    if (!is_ours(link->from_jvm)) return LINK_CLOSED_BY_PROGRAM;
    char bytes[64];
    ssize_t count = read(link->from_jvm.number, bytes, sizeof bytes);
    return count > 0 || (count < 0 && errno == EINTR) ? LINK_UP : LINK_JVM_ENDED;
}

/* Waits until no process holds the end of a pipe that is written to, and returns whether that came in time. */
static bool await_hang_up(struct descriptor end, int milliseconds) {
    struct pollfd request = {.fd = end.number};
    int ready = 0;
    while (is_ours(end) && (ready = poll(&request, 1, milliseconds)) < 0 && errno == EINTR) {}
    return ready > 0;
}

void link_close(struct link *link) {
    release(&link->to_jvm);
    if (await_hang_up(link->jvms_end, 0)) await_hang_up(link->from_jvm, CLOSE_MILLISECONDS);
    release(&link->jvms_end);
    release(&link->from_jvm);
}

/* At exit all stays, since another thread may still be storing through a lock. */
void link_free(struct link *link) {
    if (exiting) return;
    if (link->memory) munmap(link->memory, MAPPED_BYTES);
    free(link);
}

void system_tell(const char *message, bool fatal) {
    (void)fatal;
    fprintf(stderr, "jglide: %s\n", message);
}

uint32_t system_process_id(void) {
    return getpid();
}

uint64_t system_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000ull + now.tv_nsec;
}
