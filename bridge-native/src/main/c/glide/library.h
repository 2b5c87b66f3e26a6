/* The library's one channel. A call is enter(), one or more messages, and leave(). A message is begin(), words, and end(). */
#ifndef JGLIDE_LIBRARY_H
#define JGLIDE_LIBRARY_H

#include <glide.h>

#include "channel.h"

#pragma GCC visibility push(hidden)

extern struct channel channel;
extern GrErrorCallbackFnc_t error_callback;

/* Tells the program's error callback, or else standard error. The callback may call Glide, so no call may be under way. */
void complain(FxBool fatal, const char *format, ...) __attribute__((format(printf, 2, 3)));

void report_overlap(const char *call);
void report_errors(void);

/* Starts the JVM if need be, and waits until the cursor is below the limit. */
void make_room(void);

/* Returns false if the call must be dropped. */
static inline bool enter(const char *call) {
    if (channel_enter(&channel)) return true;
    report_overlap(call);
    return false;
}

static inline void leave(void) {
    channel_leave(&channel);
    if (UNLIKELY(channel.failure[0] || channel_load(&channel, ERRORS_POSTED) != channel_load(&channel, ERRORS_SEEN))) {
        report_errors();
    }
}

static inline void put_word(uint32_t word) {
    channel_put(&channel, word);
}

static inline void keep_room(void) {
    if (UNLIKELY(channel.cursor >= channel.limit)) make_room();
}

static inline void begin(int32_t code) {
    keep_room();
    put_word(code);
}

/* Around a lock, stores through its pointer must keep their order with the calls. */
static inline void end(void) {
    channel_publish(&channel);
    if (UNLIKELY(channel_load(&channel, WAIT_AFTER_CALLS))) channel_await(&channel);
}

#pragma GCC visibility pop
#endif
