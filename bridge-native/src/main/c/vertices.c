/* A mesh uses each vertex some six times, and copying it as often would cost as much as drawing its small triangles. */
#include "arguments.h"

enum { HASH_BITS = 12, MOST_IN_A_CALL = 3 };

/* The JVM's slots, and the slot that was last filled for each hash of a position. */
static struct { _Alignas(64) GrVertex vertex; } slots[VERTEX_SLOTS];
static uint16_t recent[1 << HASH_BITS];
static uint32_t sent;

/* The compiler would call memcmp for so many bytes. */
static bool is_same(const GrVertex *one, const GrVertex *other) {
    typedef uint64_t __attribute__((vector_size(16), aligned(1), may_alias)) piece;
    const piece *a = (const piece *)one, *b = (const piece *)other;
    piece last = ((const piece *)(one + 1))[-1] ^ ((const piece *)(other + 1))[-1];
    piece changes = (a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | last;
    return !(changes[0] | changes[1]);
}

void put_vertex(const GrVertex *vertex) {
    uint32_t position[2];
    memcpy(position, vertex, sizeof position);
    uint16_t *slot = &recent[(position[0] * 0x2F0B4C47u + position[1]) * 0x9E3779B1u >> (32 - HASH_BITS)];
    /* The slots that are replaced next may be so before this call is whole. */
    if ((*slot - sent) % VERTEX_SLOTS >= MOST_IN_A_CALL && is_same(&slots[*slot].vertex, vertex)) {
        put_word(*slot);
        return;
    }
    *slot = sent++ % VERTEX_SLOTS;
    memcpy(&slots[*slot].vertex, vertex, sizeof *vertex);
    put_word(NEW_VERTEX);
    put_whole_vertex(vertex);
}
