#include "channel.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "launch.h"
#include "vertices.h"

enum {
    RING_WORDS = RING_BYTES / 4,
    /* The JVM is woken once for this many words: a system call for each triangle would cost more than drawing it. */
    STRETCH_WORDS = 32 * 1024,
    /* After a reply it has nothing to do, and is woken sooner. */
    FIRST_STRETCH_WORDS = 2 * 1024,
    MOST_LAG_WORDS = RING_WORDS - STRETCH_WORDS - SLACK_WORDS,
    FAREWELL_MILLISECONDS = 30000
};

struct writer writer;
GrErrorCallbackFnc_t error_callback;

static enum { UNUSED, CONNECTED, LOST } state;
static char *shared;
static const char *reply;
static int doorbell = -1;
static pid_t jvm;
static bool exiting;
static uint32_t errors_seen, last_frame_end;

static uint32_t load(size_t field) {
    return __atomic_load_n((uint32_t *)(shared + field), __ATOMIC_ACQUIRE);
}

void complain(FxBool fatal, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (fatal || !error_callback) fprintf(stderr, "jglide: %s\n", message);
    if (error_callback) error_callback(message, fatal);
}

/* From here on calls are written to memory that nobody reads. The mappings stay, since the program may hold a lock. */
static void disconnect(void) {
    static uint32_t waste[1 + STRETCH_WORDS + SLACK_WORDS];
    if (doorbell >= 0) close(doorbell);
    doorbell = -1;
    state = LOST;
    forget_vertices();
    writer = (struct writer){.published = waste, .ring = waste + 1, .cursor = waste + 1, .limit = waste + 1 + STRETCH_WORDS};
}

static void lose_jvm(void) {
    disconnect();
    waitpid(jvm, NULL, WNOHANG);
    complain(FXTRUE, "the Java process that draws has ended; Glide calls now do nothing");
}

static void wake_jvm(void) {
    if (state == CONNECTED && send(doorbell, "", 1, MSG_DONTWAIT | MSG_NOSIGNAL) < 0 && errno != EAGAIN && errno != EINTR) {
        lose_jvm();
    }
}

/* Waits until a position that the JVM publishes is at most that many words behind ours. */
static bool await(size_t field, uint32_t lag) {
    wake_jvm();
    while (state == CONNECTED && position() - load(field) > lag) {
        char rings[256];
        ssize_t count = recv(doorbell, rings, sizeof rings, 0);
        if (count == 0 || (count < 0 && errno != EINTR)) lose_jvm();
    }
    return state == CONNECTED;
}

/* Maps the ring, which comes last, a second time behind itself, so that no message has to be split. */
static bool map(int memory) {
    if (memory < 0 || ftruncate(memory, SHARED_BYTES) || fcntl(memory, F_ADD_SEALS, F_SEAL_SHRINK)) return false;
    int access = PROT_READ | PROT_WRITE;
    shared = mmap(NULL, SHARED_BYTES + RING_BYTES, access, MAP_SHARED, memory, 0);
    return shared != MAP_FAILED
        && mmap(shared + SHARED_BYTES, RING_BYTES, access, MAP_SHARED | MAP_FIXED, memory, RING) != MAP_FAILED;
}

/* At exit this runs before the library's destructor, and at dlclose after it. */
static void note_exit(void) {
    exiting = true;
}

static void connect_jvm(void) {
    atexit(note_exit);
    int memory = memfd_create("jglide", MFD_CLOEXEC | MFD_ALLOW_SEALING), ends[2] = {-1, -1};
    const char *launcher = find_launcher();
    bool ready = map(memory) && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0;
    int failure = ready ? launch(launcher, ends[1], memory, &jvm) : errno;
    close(memory);
    close(ends[1]);
    doorbell = ends[0];
    if (failure) {
        disconnect();
        complain(FXTRUE, "cannot start %s: %s. Set JGLIDE_LAUNCHER to the path of the jglide script", launcher, strerror(failure));
        return;
    }
    state = CONNECTED;
    pthread_atfork(NULL, NULL, disconnect);
    writer.published = (uint32_t *)(shared + WRITTEN);
    writer.cursor = writer.ring = (uint32_t *)(shared + RING);
    put_word(FINGERPRINT);
    put_word(MESSAGE_SYNCHRONIZE);
    await_reply();
}

void make_room(void) {
    if (state == UNUSED) connect_jvm();
    if (state == CONNECTED) {
        if (writer.cursor >= writer.ring + RING_WORDS) {
            writer.cursor -= RING_WORDS;
            writer.lap += RING_WORDS;
            forget_vertices();
        }
        publish();
        /* A JVM that is more than a stretch behind is awake. */
        uint32_t lag = position() - load(TAKEN);
        if (lag < 2 * STRETCH_WORDS || lag > MOST_LAG_WORDS) await(TAKEN, MOST_LAG_WORDS);
    }
    if (state == LOST) writer.cursor = writer.ring;
    writer.limit = writer.cursor + STRETCH_WORDS;
}

void put_bytes(const void *bytes, size_t length) {
    put_word(bytes ? (uint32_t)length : (uint32_t)NULL_LENGTH);
    keep_room();
    for (const char *next = bytes; next && length > 0; keep_room()) {
        size_t room = 4 * (size_t)(writer.limit - writer.cursor), part = length < room ? length : room;
        memcpy(writer.cursor, next, part);
        writer.cursor += (part + 3) / 4;
        next += part;
        length -= part;
    }
}

bool await_reply(void) {
    publish();
    if (!await(FINISHED, 0)) return false;
    if (writer.limit > writer.cursor + FIRST_STRETCH_WORDS) writer.limit = writer.cursor + FIRST_STRETCH_WORDS;
    writer.locked = load(LOCKED);
    reply = shared + REPLY + 4;
    return true;
}

const void *take(size_t bytes) {
    const char *part = reply;
    reply += (bytes + 3) & ~(size_t)3;
    return part;
}

/* They are never fatal, since the library goes on; a program's callback would often exit. */
static void pass_errors_on(void) {
    while (state == CONNECTED && errors_seen != load(ERRORS_POSTED)) {
        char message[ERROR_BYTES];
        memcpy(message, shared + ERRORS + errors_seen % ERROR_SLOTS * ERROR_BYTES, ERROR_BYTES);
        __atomic_store_n((uint32_t *)(shared + ERRORS_SEEN), ++errors_seen, __ATOMIC_RELEASE);
        complain(FXFALSE, "%.*s", ERROR_BYTES, message);
    }
}

uint32_t end_reply(void) {
    uint32_t result = load(REPLY);
    pass_errors_on();
    return result;
}

void synchronize(void) {
    begin(MESSAGE_SYNCHRONIZE);
    if (await_reply()) end_reply();
}

void end_frame(void) {
    begin(MESSAGE_SYNCHRONIZE);
    publish();
    uint32_t lag = position() - last_frame_end;
    last_frame_end = position();
    await(FINISHED, lag);
    pass_errors_on();
}

bool is_lost(void) {
    return state == LOST;
}

void *lfb_mapping(bool for_writing) {
    return shared + (for_writing ? WRITE_LFB : READ_LFB);
}

/* Lets the JVM finish, so that a trace is whole when the program is gone. */
static void say_farewell(void) {
    if (state != CONNECTED) return;
    shutdown(doorbell, SHUT_WR);
    struct pollfd hang_up = {.fd = doorbell, .events = POLLRDHUP};
    int ended;
    while ((ended = poll(&hang_up, 1, FAREWELL_MILLISECONDS)) < 0 && errno == EINTR) {}
    waitpid(jvm, NULL, ended > 0 ? 0 : WNOHANG);
    disconnect();
}

/* At exit the memory stays, since another thread may still be storing through a lock. */
__attribute__((destructor)) static void unload(void) {
    say_farewell();
    if (!exiting && shared && shared != MAP_FAILED) munmap(shared, SHARED_BYTES + RING_BYTES);
}
