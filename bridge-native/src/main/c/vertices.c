#include "vertices.h"

struct kept_vertices kept;
