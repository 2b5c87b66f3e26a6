/* The calls about the board that do more than pass on. A definition here replaces the generated, weak one. */
#include "arguments.h"
#include "senders.h"

void grBufferSwap(FxI32 interval) {
    send_grBufferSwap(interval);
    end_frame();
}

void grSstIdle(void) {
    send_grSstIdle();
    synchronize();
}

FxBool grSstWinOpen(FxU32 window, GrScreenResolution_t resolution, GrScreenRefresh_t refresh, GrColorFormat_t colorFormat,
        GrOriginLocation_t origin, FxI32 colorBuffers, FxI32 auxBuffers) {
    FxBool opened = send_grSstWinOpen(window, resolution, refresh, colorFormat, origin, colorBuffers, auxBuffers);
    if (opened) forget_managed_textures();
    return opened;
}

/* A program may destroy or draw in its own window as soon as these two return. */
void grSstWinClose(void) {
    send_grSstWinClose();
    synchronize();
}

void grGlideShutdown(void) {
    send_grGlideShutdown();
    synchronize();
}

/* Programs poll the next three in a loop, so without a JVM the beam must still move. */
static FxU32 pretended_line(void) {
    static FxU32 line;
    return ++line % 1024;
}

FxU32 grSstVideoLine(void) {
    return is_lost() ? pretended_line() : send_grSstVideoLine();
}

FxBool grSstVRetraceOn(void) {
    return is_lost() ? pretended_line() < 32 : send_grSstVRetraceOn();
}

FxU32 grSstStatus(void) {
    enum { IDLE_WITH_EMPTY_QUEUES = 0x0FFFF03F, OUTSIDE_RETRACE = 0x40 };
    return is_lost() ? IDLE_WITH_EMPTY_QUEUES | (grSstVRetraceOn() ? 0 : OUTSIDE_RETRACE) : send_grSstStatus();
}
