/* Regions travel without the padding between their rows, which may be large and may hold anything. */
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

/* For each buffer, a bit for each format that the JVM has accepted since the window opened. */
static uint32_t accepted_formats[GR_BUFFER_AUXBUFFER + 1];

void forget_accepted_regions(void) {
    memset(accepted_formats, 0, sizeof accepted_formats);
}

/* Waits for the result only where it could be false. Software fallbacks write thousands of regions in a frame. */
static FxBool write_packed(GrBuffer_t buffer, FxU32 x, FxU32 y, GrLfbSrcFmt_t format, FxU32 width, FxU32 height,
        FxU32 row, const void *data) {
    bool usual = (FxU32)buffer <= GR_BUFFER_AUXBUFFER && (FxU32)format <= GR_LFB_SRC_FMT_ZA16 && data
        && width <= LONGEST_SIDE && x <= LONGEST_SIDE - width && height <= LONGEST_SIDE && y <= LONGEST_SIDE - height;
    if (usual && accepted_formats[buffer] >> format & 1 && !channel_load(&channel, WAIT_AFTER_CALLS)) {
        post_grLfbWriteRegion(buffer, x, y, format, width, height, row, data);
        channel_publish(&channel);
        return channel.state == CHANNEL_OPEN;
    }
    FxBool written = send_grLfbWriteRegion(buffer, x, y, format, width, height, row, data);
    if (usual && written) accepted_formats[buffer] |= 1 << format;
    return written;
}

FxBool handle_grLfbWriteRegion(GrBuffer_t buffer, FxU32 x, FxU32 y, GrLfbSrcFmt_t format, FxU32 width, FxU32 height,
        FxI32 stride, const void *data) {
    bool wide = format >= GR_LFB_SRC_FMT_888 && format < GR_LFB_SRC_FMT_ZA16;
    FxU32 row = width <= LONGEST_SIDE && format != GR_LFB_SRC_FMT_RLE16 ? width * (wide ? 4 : 2) : 0;
    size_t bytes = region_bytes(row, height);
    if (!data || (FxU32)stride == row) return write_packed(buffer, x, y, format, width, height, row, data);
    char *packed = malloc(bytes + 1);
    if (packed) copy_rows(packed, row, data, stride, row, bytes);
    FxBool written = write_packed(buffer, x, y, format, width, height, row, packed);
    free(packed);
    return written;
}

FxBool handle_grLfbReadRegion(GrBuffer_t buffer, FxU32 x, FxU32 y, FxU32 width, FxU32 height, FxU32 stride, void *data) {
    FxU32 row = width <= LONGEST_SIDE ? 2 * width : 0;
    size_t bytes = region_bytes(row, height);
    char *packed = malloc(bytes + 1);
    FxBool read = data && packed && send_grLfbReadRegion(buffer, x, y, width, height, row, packed);
    if (read) copy_rows(data, (FxI32)stride, packed, row, row, bytes);
    free(packed);
    return read;
}
