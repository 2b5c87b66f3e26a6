/* Regions travel without the padding between their rows, which may be large, and is no business of ours. */
#include <stdlib.h>

#include "arguments.h"
#include "senders.h"

enum { LONGEST_SIDE = 1024 };

size_t region_bytes(FxU32 stride, FxU32 height) {
    return stride <= 4 * LONGEST_SIDE && height <= LONGEST_SIDE ? stride * height : 0;
}

static void copy_rows(char *to, ptrdiff_t to_stride, const char *from, ptrdiff_t from_stride, size_t row, size_t bytes) {
    for (; bytes > 0; bytes -= row, to += to_stride, from += from_stride) memcpy(to, from, row);
}

FxBool grLfbWriteRegion(GrBuffer_t buffer, FxU32 x, FxU32 y, GrLfbSrcFmt_t format, FxU32 width, FxU32 height,
        FxI32 stride, const void *data) {
    bool wide = format >= GR_LFB_SRC_FMT_888 && format < GR_LFB_SRC_FMT_ZA16;
    FxU32 row = width <= LONGEST_SIDE && format != GR_LFB_SRC_FMT_RLE16 ? width * (wide ? 4 : 2) : 0;
    size_t bytes = region_bytes(row, height);
    if (!data || (FxU32)stride == row) return send_grLfbWriteRegion(buffer, x, y, format, width, height, row, data);
    char *packed = malloc(bytes + 1);
    if (packed) copy_rows(packed, row, data, stride, row, bytes);
    FxBool written = send_grLfbWriteRegion(buffer, x, y, format, width, height, row, packed);
    free(packed);
    return written;
}

FxBool grLfbReadRegion(GrBuffer_t buffer, FxU32 x, FxU32 y, FxU32 width, FxU32 height, FxU32 stride, void *data) {
    FxU32 row = width <= LONGEST_SIDE ? 2 * width : 0;
    size_t bytes = region_bytes(row, height);
    char *packed = malloc(bytes + 1);
    FxBool read = data && packed && send_grLfbReadRegion(buffer, x, y, width, height, row, packed);
    if (read) copy_rows(data, (FxI32)stride, packed, row, row, bytes);
    free(packed);
    return read;
}
