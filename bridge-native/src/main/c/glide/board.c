/* The calls about the board that do more than pass on. The generated export of a call uses its handle_ function, if any. */
#include "senders.h"

/* Stores that the program has made since its last lock belong to the picture as it is now. */
static void collect_stores(void) {
    if (!channel_load(&channel, WAIT_BEFORE_SWAPS)) return;
    begin(MESSAGE_COLLECT_STORES);
    channel_await(&channel);
}

/* It waits for the swap before this one, so that a program never runs more than a frame ahead. */
void handle_grBufferSwap(FxI32 interval) {
    static uint32_t last_swap;
    collect_stores();
    send_grBufferSwap(interval);
    uint32_t swap = channel_position(&channel);
    channel_await_position(&channel, swap - last_swap < RING_BYTES / 4 ? last_swap : swap - RING_BYTES / 4);
    last_swap = swap;
}

void handle_grSstIdle(void) {
    collect_stores();
    send_grSstIdle();
    channel_await(&channel);
}

FxBool handle_grSstWinOpen(FxU32 window, GrScreenResolution_t resolution, GrScreenRefresh_t refresh,
        GrColorFormat_t colorFormat, GrOriginLocation_t origin, FxI32 colorBuffers, FxI32 auxBuffers) {
    /* The first message starts the JVM, and so brings the shared memory. */
    keep_room();
    channel_store(&channel, PROGRAM_ID, system_process_id());
    FxBool opened = send_grSstWinOpen(window, resolution, refresh, colorFormat, origin, colorBuffers, auxBuffers);
    if (opened) forget_managed_textures();
    forget_accepted_regions();
    return opened;
}

/* A program may destroy or draw in its own window as soon as these two return. */
void handle_grSstWinClose(void) {
    collect_stores();
    send_grSstWinClose();
    forget_accepted_regions();
    channel_await(&channel);
}

void handle_grGlideShutdown(void) {
    collect_stores();
    send_grGlideShutdown();
    forget_accepted_regions();
    channel_await(&channel);
}

/* The variable's address tells a recording which earlier state has been overwritten. */
void handle_grGlideGetState(GrState *slot) {
    begin(MESSAGE_STATE_VARIABLE);
    put_word((uintptr_t)slot / 4);
    send_grGlideGetState(slot);
}

/* Returns the lines scanned since vertical sync ended, which is negative during it. The beam follows the clock. */
static int beam(void) {
    enum { VGA_LINES = 525, VGA_NANOSECONDS = 16666667, SYNC_LINES = 2 };
    uint32_t lines = channel_load(&channel, BEAM_LINES), period = channel_load(&channel, BEAM_NANOSECONDS);
    if (!lines || !period) lines = VGA_LINES, period = VGA_NANOSECONDS;
    return (int)(system_nanoseconds() % period * lines / period) - SYNC_LINES;
}

FxU32 handle_grSstVideoLine(void) {
    int line = beam();
    return line < 0 ? 0 : line;
}

FxBool handle_grSstVRetraceOn(void) {
    return beam() < 0;
}

/* Programs poll it in a loop, so it must show an idle board even without a JVM. */
FxU32 handle_grSstStatus(void) {
    enum { IDLE_WITH_EMPTY_QUEUES = 0x0FFFF03F, OUTSIDE_RETRACE = 0x40 };
    FxU32 status = send_grSstStatus();
    if (channel.state == CHANNEL_LOST) status = IDLE_WITH_EMPTY_QUEUES;
    return beam() < 0 ? status & ~OUTSIDE_RETRACE : status | OUTSIDE_RETRACE;
}
