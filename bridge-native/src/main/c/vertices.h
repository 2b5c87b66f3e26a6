/*
 * A mesh uses each vertex some six times, and copying it as often would cost as much as drawing its small triangles.
 * So both sides keep the latest vertices in slots, and points, lines and triangles name those.
 */
#ifndef JGLIDE_VERTICES_H
#define JGLIDE_VERTICES_H

#include "channel.h"

#pragma GCC visibility push(hidden)

enum { VERTEX_SLOTS = 1 << SLOT_BITS, HASH_BITS = 12, MOST_IN_A_CALL = 3 };

/* The JVM's slots, the slot that was last filled for each hash of a position, and how many have been filled. */
extern struct kept_vertices {
    struct { _Alignas(64) GrVertex vertex; } slots[VERTEX_SLOTS];
    uint16_t recent[1 << HASH_BITS];
    uint32_t sent;
} kept;

/* The compiler would call memcmp for so many bytes. */
static inline bool is_same(const GrVertex *one, const GrVertex *other) {
    typedef uint64_t __attribute__((vector_size(16), aligned(1), may_alias)) piece;
    const piece *a = (const piece *)one, *b = (const piece *)other;
    piece last = ((const piece *)(one + 1))[-1] ^ ((const piece *)(other + 1))[-1];
    piece changes = (a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | last;
    return !(changes[0] | changes[1]);
}

static inline void put_whole_vertex(const GrVertex *vertex) {
    *(GrVertex *)writer.cursor = *vertex;
    writer.cursor += sizeof *vertex / 4;
}

/* Returns the slot of a vertex, which it sends first unless the JVM still has it. */
__attribute__((always_inline)) static inline uint32_t slot_of(const GrVertex *vertex) {
    uint32_t position[2];
    memcpy(position, vertex, sizeof position);
    uint16_t *recent = &kept.recent[(position[0] * 0x2F0B4C47u + position[1]) * 0x9E3779B1u >> (32 - HASH_BITS)];
    uint32_t slot = *recent;
    /* The slots that are replaced next may be so before this call is whole. */
    if (__builtin_expect((slot - kept.sent) % VERTEX_SLOTS < MOST_IN_A_CALL || !is_same(&kept.slots[slot].vertex, vertex), 0)) {
        *recent = slot = kept.sent++ % VERTEX_SLOTS;
        kept.slots[slot].vertex = *vertex;
        put_word(MESSAGE_VERTEX);
        put_whole_vertex(vertex);
    }
    return slot;
}

#pragma GCC visibility pop
#endif
