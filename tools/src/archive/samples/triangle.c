/* Draws a red triangle on blue, and prints two of its pixels. docs/installing.md says how to build and run it. */
#include <glide.h>
#include <stdio.h>

static unsigned pixel_at(int x, int y) {
    FxU16 pixel = 0;
    grLfbReadRegion(GR_BUFFER_FRONTBUFFER, x, y, 1, 1, sizeof pixel, &pixel);
    return pixel;
}

int main(void) {
    grGlideInit();
    grSstSelect(0);
    if (!grSstWinOpen(0, GR_RESOLUTION_640x480, GR_REFRESH_60Hz, GR_COLORFORMAT_ARGB, GR_ORIGIN_UPPER_LEFT, 2, 1)) {
        fputs("the board cannot open a window\n", stderr);
        return 1;
    }
    GrVertex top = {.x = 320, .y = 40, .r = 255};
    GrVertex right = {.x = 600, .y = 440, .r = 255};
    GrVertex left = {.x = 40, .y = 440, .r = 255};
    grBufferClear(0x0000FF, 0, 0);
    grDrawTriangle(&top, &right, &left);
    grBufferSwap(1);

    printf("centre %04x, corner %04x\n", pixel_at(320, 240), pixel_at(0, 0));
    grGlideShutdown();
    return 0;
}
