#include "vertices.h"

uint32_t vertex_expiries[1 << HASH_BITS];
