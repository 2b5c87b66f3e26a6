/*
 * The way to the JVM: a ring of words in shared memory, and a socket over which either side wakes the other.
 * A message is begin(), its arguments, and end() or await_reply(). protocol.h has the layout.
 */
#ifndef JGLIDE_CHANNEL_H
#define JGLIDE_CHANNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include <glide.h>
#include "protocol.h"

#pragma GCC visibility push(hidden)

/* Words that may be written beyond `limit`: more than the fixed part of any message. */
enum { SLACK_WORDS = 256 };

struct writer {
    uint32_t *cursor, *limit, *ring;
    /* The position of ring[0], counted in words since the start. */
    uint32_t lap;
    uint32_t *published;
    /* While a lock is open, stores through its pointer must keep their order with the calls. */
    bool locked;
};

extern struct writer writer;
extern GrErrorCallbackFnc_t error_callback;

/* Starts the JVM if need be, and waits until the cursor is below the limit. */
void make_room(void);

/* Sends a length, and that many bytes; or, for a null pointer, NULL_LENGTH. */
void put_bytes(const void *bytes, size_t length);

/* Ends a message and waits until it has been carried out. Returns false if there is no JVM. */
bool await_reply(void);

/* Returns the next part of the reply. */
const void *take(size_t bytes);

/* Passes on any errors, and returns the word that the call gave. */
uint32_t end_reply(void);

/* Waits for all calls so far. */
void synchronize(void);

/* Waits for the frame before the one just ended, so that a program never runs further ahead. */
void end_frame(void);

bool is_lost(void);
void *lfb_mapping(bool for_writing);

/* Tells the program's error callback, or else standard error. */
void complain(FxBool fatal, const char *format, ...) __attribute__((format(printf, 2, 3)));

static inline void put_word(uint32_t word) {
    *writer.cursor++ = word;
}

static inline void keep_room(void) {
    if (__builtin_expect(writer.cursor >= writer.limit, 0)) make_room();
}

static inline void begin(int32_t code) {
    keep_room();
    put_word(code);
}

static inline uint32_t position(void) {
    return writer.lap + (uint32_t)(writer.cursor - writer.ring);
}

/* Done after every call, so that none is lost if the program dies. */
static inline void publish(void) {
    __atomic_store_n(writer.published, position(), __ATOMIC_RELEASE);
}

static inline void end(void) {
    publish();
    if (__builtin_expect(writer.locked, 0)) synchronize();
}

#pragma GCC visibility pop
#endif
