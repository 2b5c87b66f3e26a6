/*
 * The way to a JVM: a ring of words in shared memory, which protocol.h lays out. Between channel_enter() and
 * channel_leave(), a message is channel_keep_room(), its words, and channel_publish() or channel_await().
 *
 * Without a JVM, messages go to memory that nobody reads, so a writer need not check.
 */
#ifndef JGLIDE_CHANNEL_H
#define JGLIDE_CHANNEL_H

#include <string.h>

#include "protocol.h"
#include "system.h"

#pragma GCC visibility push(hidden)

#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* The words that may be written after channel_keep_room(): more than the fixed part of any message. */
enum { SLACK_WORDS = 256 };

struct channel {
    uint32_t *cursor, *limit, *ring;
    /* The position of ring[0], counted in words since the start. */
    uint32_t lap;
    /* The shared counters and flags. Forked processes share them too, and so can take turns. */
    uint32_t *shared;
    /* Is told, if it is set, when what was written before is no longer at its offset in the ring. */
    void (*on_new_lap)(void);
    const char *reply;
    struct link *link;
    enum { CHANNEL_UNUSED, CHANNEL_OPEN, CHANNEL_LOST } state;
    /* Why the channel is lost; empty if it was closed. */
    char failure[512];
    /* How many waits are to pass without spinning, and how many will after the next spin that fails. */
    unsigned waits_without_spinning, spinning_penalty;
    /* Stand in for the shared memory while there is no JVM. */
    uint32_t own_shared[ERRORS / 4], own_ring[2 * SLACK_WORDS];
};

/* The initializer of a channel. */
#define UNUSED_CHANNEL(name, new_lap) {.shared = (name).own_shared, .on_new_lap = (new_lap)}

/*
 * Starts a JVM with some NAME=VALUE settings, which end with a null, and waits until it is ready. The caller must have
 * entered the channel. If it returns false, `failure` has the cause.
 */
bool channel_open(struct channel *channel, const char *const settings[]);

/* Lets the JVM finish. Shared memory stays mapped until channel_free(). It may interrupt a message, which is dropped. */
void channel_close(struct channel *channel);
void channel_free(struct channel *channel);

/* Waits until the cursor is below the limit. */
void channel_make_room(struct channel *channel);

/* Continues after the messages of another process. */
void channel_catch_up(struct channel *channel);

/* Sends a length, and that many bytes; or, for a null pointer, NULL_LENGTH. */
void channel_put_bytes(struct channel *channel, const void *bytes, size_t length);

/* Has the JVM start on what has been written, and waits until it has passed a position. Returns false without a JVM. */
bool channel_await_position(struct channel *channel, uint32_t position);

/* Waits until all messages have been carried out, and prepares to take the last one's reply. Returns false without a JVM. */
bool channel_await(struct channel *channel);

/* Returns the next part of the reply. */
const void *channel_take(struct channel *channel, size_t bytes);

/* Takes the oldest of the JVM's error messages, and returns whether there was one. */
bool channel_take_error(struct channel *channel, char message[ERROR_BYTES]);

/* Reads the shared word at an offset of protocol.h, below ERRORS. Without a JVM those that it writes are 0. */
static inline uint32_t channel_load(const struct channel *channel, size_t offset) {
    return __atomic_load_n(&channel->shared[offset / 4], __ATOMIC_ACQUIRE);
}

static inline void channel_store(struct channel *channel, size_t offset, uint32_t value) {
    __atomic_store_n(&channel->shared[offset / 4], value, __ATOMIC_RELEASE);
}

static inline uint32_t channel_position(const struct channel *channel) {
    return channel->lap + (uint32_t)(channel->cursor - channel->ring);
}

/* Returns false, and must not be followed by anything, if a thread or the code that a signal interrupted is inside. */
static inline bool channel_enter(struct channel *channel) {
    if (UNLIKELY(__atomic_exchange_n(&channel->shared[ENTERED / 4], 1, __ATOMIC_ACQUIRE))) return false;
    if (UNLIKELY(channel_load(channel, WRITTEN) != channel_position(channel))) channel_catch_up(channel);
    return true;
}

static inline void channel_leave(struct channel *channel) {
    channel_store(channel, ENTERED, 0);
}

static inline void channel_keep_room(struct channel *channel) {
    if (UNLIKELY(channel->cursor >= channel->limit)) channel_make_room(channel);
}

static inline void channel_put(struct channel *channel, uint32_t word) {
    *channel->cursor++ = word;
}

/* Ends a message. The JVM will carry it out even if the program dies, but may not start on it at once. */
static inline void channel_publish(struct channel *channel) {
    channel_store(channel, WRITTEN, channel_position(channel));
}

#pragma GCC visibility pop
#endif
