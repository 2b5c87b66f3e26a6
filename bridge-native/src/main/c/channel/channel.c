#include "channel.h"

#include <stdio.h>

enum {
    RING_WORDS = RING_BYTES / 4,
    /* The JVM is woken once for this many words: a system call for each triangle would cost more than drawing it. */
    STRETCH_WORDS = 32 * 1024,
    /* After a reply it has nothing to do, and is woken sooner. */
    FIRST_STRETCH_WORDS = 2 * 1024,
    MOST_LAG_WORDS = RING_WORDS - STRETCH_WORDS - SLACK_WORDS,
    /* A full ring must empty this far, so that both sides work in long turns. */
    RESUMING_LAG_WORDS = RING_WORDS * 3 / 4
};

static void move_to(struct channel *channel, uint32_t *ring, uint32_t lap, uint32_t offset) {
    channel->ring = ring;
    channel->lap = lap;
    channel->limit = channel->cursor = ring + offset;
    if (channel->on_new_lap) channel->on_new_lap();
}

/* Takes the caller's place inside the channel along to other memory. */
static void share(struct channel *channel, uint32_t *shared) {
    shared[ENTERED / 4] = 1;
    __atomic_store_n(&channel->shared, shared, __ATOMIC_RELEASE);
}

static void lose(struct channel *channel) {
    uint32_t *before = channel->shared;
    channel->state = CHANNEL_LOST;
    share(channel, channel->own_shared);
    if (before != channel->own_shared) __atomic_store_n(&before[ENTERED / 4], 0, __ATOMIC_RELEASE);
    move_to(channel, channel->own_ring, 0, 0);
    channel_publish(channel);
}

static void check(struct channel *channel, enum link_state state) {
    if (state == LINK_UP || channel->state != CHANNEL_OPEN) return;
    snprintf(channel->failure, sizeof channel->failure, "%s", state == LINK_JVM_ENDED
        ? "the Java process that draws has ended"
        : "the program has closed the descriptors that lead to the Java process that draws");
    link_close(channel->link);
    lose(channel);
}

bool channel_open(struct channel *channel, const char *const settings[]) {
    channel->link = link_open(settings, channel->failure, sizeof channel->failure);
    if (!channel->link) {
        lose(channel);
        return false;
    }
    char *memory = link_memory(channel->link);
    channel->state = CHANNEL_OPEN;
    share(channel, (uint32_t *)memory);
    move_to(channel, (uint32_t *)(memory + RING), 0, 0);
    channel_put(channel, FINGERPRINT);
    return channel_await(channel);
}

/* A message that is under way keeps its memory. */
void channel_close(struct channel *channel) {
    if (channel->state != CHANNEL_OPEN) return;
    if (channel_enter(channel)) {
        lose(channel);
        channel_leave(channel);
    }
    channel->state = CHANNEL_LOST;
    link_close(channel->link);
}

void channel_free(struct channel *channel) {
    if (channel->link) link_free(channel->link);
    channel->link = NULL;
}

void channel_catch_up(struct channel *channel) {
    uint32_t written = channel_load(channel, WRITTEN);
    if (channel->state == CHANNEL_OPEN) move_to(channel, channel->ring, written & -RING_WORDS, written % RING_WORDS);
}

static bool has_passed(const struct channel *channel, uint32_t position) {
    return (int32_t)(channel_load(channel, TAKEN) - position) >= 0;
}

/* The JVM sets its flag and then looks at WRITTEN once more, so one side always sees the other. */
static void wake_jvm(struct channel *channel) {
    channel_publish(channel);
    if (__atomic_exchange_n(&channel->shared[JVM_ASLEEP / 4], 0, __ATOMIC_SEQ_CST)) check(channel, link_wake_jvm(channel->link));
}

static bool sleep_until(struct channel *channel, uint32_t position) {
    channel_store(channel, AWAITED, position);
    while (channel->state == CHANNEL_OPEN && !has_passed(channel, position)) {
        __atomic_exchange_n(&channel->shared[PROGRAM_ASLEEP / 4], 1, __ATOMIC_SEQ_CST);
        if (!has_passed(channel, position)) check(channel, link_sleep(channel->link));
    }
    return channel->state == CHANNEL_OPEN;
}

/* Most replies come sooner than a sleep could end. Where they do not, as on a single core, spinning becomes rare. */
static void spin_until(struct channel *channel, uint32_t position) {
    if (channel->waits_without_spinning > 0) {
        channel->waits_without_spinning--;
        return;
    }
    uint64_t end = system_nanoseconds() + SPIN_NANOSECONDS;
    while (!has_passed(channel, position) && system_nanoseconds() < end) {}
    if (has_passed(channel, position)) {
        channel->spinning_penalty = 0;
    } else {
        channel->waits_without_spinning = channel->spinning_penalty;
        channel->spinning_penalty = (2 * channel->spinning_penalty + 1) % MOST_WAITS_WITHOUT_SPINNING;
    }
}

bool channel_await_position(struct channel *channel, uint32_t position) {
    if (channel->state == CHANNEL_OPEN) wake_jvm(channel);
    return sleep_until(channel, position);
}

bool channel_await(struct channel *channel) {
    uint32_t position = channel_position(channel);
    channel_store(channel, AWAITED, position);
    if (channel->state == CHANNEL_OPEN) wake_jvm(channel);
    if (channel->state == CHANNEL_OPEN) spin_until(channel, position);
    if (!sleep_until(channel, position)) return false;
    if (channel->limit > channel->cursor + FIRST_STRETCH_WORDS) channel->limit = channel->cursor + FIRST_STRETCH_WORDS;
    channel->reply = (const char *)channel->shared + REPLY;
    return true;
}

void channel_make_room(struct channel *channel) {
    if (channel->state == CHANNEL_OPEN) {
        uint32_t position = channel_position(channel), offset = channel->cursor - channel->ring;
        if (offset >= RING_WORDS) move_to(channel, channel->ring, channel->lap + RING_WORDS, offset - RING_WORDS);
        wake_jvm(channel);
        if (!has_passed(channel, position - MOST_LAG_WORDS)) sleep_until(channel, position - RESUMING_LAG_WORDS);
    }
    bool open = channel->state == CHANNEL_OPEN;
    if (!open) move_to(channel, channel->own_ring, 0, 0);
    channel->limit = channel->cursor + (open ? STRETCH_WORDS : SLACK_WORDS);
}

void channel_put_bytes(struct channel *channel, const void *bytes, size_t length) {
    channel_put(channel, bytes ? (uint32_t)length : (uint32_t)NULL_LENGTH);
    channel_keep_room(channel);
    for (const char *next = bytes; next && length > 0 && channel->state == CHANNEL_OPEN; channel_keep_room(channel)) {
        size_t room = 4 * (size_t)(channel->limit - channel->cursor), part = length < room ? length : room;
        memcpy(channel->cursor, next, part);
        channel->cursor += (part + 3) / 4;
        next += part;
        length -= part;
    }
}

const void *channel_take(struct channel *channel, size_t bytes) {
    const char *part = channel->reply;
    channel->reply += (bytes + 3) & ~(size_t)3;
    return part;
}

bool channel_take_error(struct channel *channel, char message[ERROR_BYTES]) {
    uint32_t seen = channel_load(channel, ERRORS_SEEN);
    if (seen == channel_load(channel, ERRORS_POSTED)) return false;
    memcpy(message, (const char *)channel->shared + ERRORS + seen % ERROR_SLOTS * ERROR_BYTES, ERROR_BYTES);
    message[ERROR_BYTES - 1] = 0;
    channel_store(channel, ERRORS_SEEN, seen + 1);
    return true;
}
