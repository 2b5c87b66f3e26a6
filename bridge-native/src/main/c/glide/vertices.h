/*
 * A mesh uses each vertex some six times, and copying it as often would cost as much as drawing its small triangles.
 * So the JVM keeps the latest vertices in slots, and points, lines and triangles name those. A vertex's place in the
 * ring gives its slot, and is the only copy on this side.
 */
#ifndef JGLIDE_VERTICES_H
#define JGLIDE_VERTICES_H

#include "library.h"

#pragma GCC visibility push(hidden)

enum {
    VERTEX_SLOTS = 1 << SLOT_BITS,
    /* For how many words a vertex stays in its slot, less room for the other vertices of a call. */
    LIFE_WORDS = (VERTEX_SLOTS - 4) * SLOT_WORDS,
    HASH_BITS = 13
};

/* By a hash of x and y: the offset in the ring of the latest such vertex, plus LIFE_WORDS; or 0. */
extern uint32_t vertex_expiries[1 << HASH_BITS];

/* The compiler would call memcmp for so many bytes. */
static inline bool is_same(const GrVertex *one, const GrVertex *other) {
    typedef uint64_t __attribute__((vector_size(16), aligned(1), may_alias)) piece;
    const piece *a = (const piece *)one, *b = (const piece *)other;
    piece last = ((const piece *)(one + 1))[-1] ^ ((const piece *)(other + 1))[-1];
    piece changes = (a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | last;
    return !(changes[0] | changes[1]);
}

static inline void put_whole_vertex(const GrVertex *vertex) {
    *(GrVertex *)channel.cursor = *vertex;
    channel.cursor += sizeof *vertex / 4;
}

/* Returns the slot of a vertex, which it sends first unless the JVM still has it. */
__attribute__((always_inline)) static inline uint32_t slot_of(const GrVertex *vertex) {
    uint64_t xy;
    memcpy(&xy, vertex, sizeof xy);
    uint32_t *expiry = &vertex_expiries[xy * 0x9E3779B97F4A7C15u >> (64 - HASH_BITS)];
    uint32_t now = channel.cursor - channel.ring, sent = *expiry - LIFE_WORDS;
    if (__builtin_expect(*expiry <= now || !is_same((const GrVertex *)(channel.ring + sent), vertex), 0)) {
        put_word(MESSAGE_VERTEX);
        put_whole_vertex(vertex);
        sent = now + 1;
        *expiry = sent + LIFE_WORDS;
    }
    return sent / SLOT_WORDS % VERTEX_SLOTS;
}

#pragma GCC visibility pop
#endif
