/* A small Glide program. Its first argument names what it does; it prints what it sees, and waits for a line of input. */
#include <dlfcn.h>
#include <glide.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void open_window(FxU32 window) {
    grGlideInit();
    if (!grSstWinOpen(window, GR_RESOLUTION_320x240, GR_REFRESH_60Hz, GR_COLORFORMAT_ARGB, GR_ORIGIN_UPPER_LEFT, 2, 1)) {
        puts("no window");
        exit(3);
    }
    grDitherMode(GR_DITHER_DISABLE);
}

static void pause_at(const char *place) {
    puts(place);
    for (int next = 0; next != '\n' && next != EOF;) next = getchar();
}

static unsigned pixel_at(GrBuffer_t buffer, int x, int y) {
    FxU16 pixel = 0;
    grLfbReadRegion(buffer, x, y, 1, 1, 2, &pixel);
    return pixel;
}

/* Red, over the upper left half of the screen. */
static void draw_triangle(void) {
    GrVertex a = {.r = 255}, b = {.x = 320, .r = 255}, c = {.y = 240, .r = 255};
    grDrawTriangle(&a, &b, &c);
}

static void draw_frame(int interval) {
    grBufferClear(0x0000FF, 0, 0);
    draw_triangle();
    grBufferSwap(interval);
}

static void draw(void) {
    GrHwConfiguration hardware;
    open_window(0);
    grSstQueryHardware(&hardware);
    GrVoodooConfig_t *board = &hardware.SSTs[0].sstBoard.VoodooConfig;
    printf("board %d,%d,%d\n", board->fbRam, board->nTexelfx, board->tmuConfig[board->nTexelfx - 1].tmuRam);
    draw_frame(255);
    printf("pixels %04x %04x\n", pixel_at(GR_BUFFER_FRONTBUFFER, 10, 10), pixel_at(GR_BUFFER_FRONTBUFFER, 310, 230));

    /* A saved state is known by its contents, not its address. */
    GrState saved, copy;
    grGlideGetState(&saved);
    copy = saved;
    grColorMask(FXFALSE, FXFALSE);
    grGlideGetState(&saved);
    grGlideSetState(&copy);
    grBufferClear(0x00FF00, 0, 0);
    grBufferSwap(0);
    printf("restored %04x\n", pixel_at(GR_BUFFER_FRONTBUFFER, 0, 0));

    FxU16 rows[2][3] = {{1, 2, 99}, {3, 4, 99}}, back[2][3] = {{7, 7, 7}, {7, 7, 7}};
    grLfbWriteRegion(GR_BUFFER_BACKBUFFER, 5, 5, GR_LFB_SRC_FMT_565, 2, 2, -(int)sizeof rows[0], rows[1]);
    grLfbReadRegion(GR_BUFFER_BACKBUFFER, 5, 5, 2, 2, sizeof back[0], back);
    printf("region %d %d %d %d %d %d\n", back[0][0], back[0][1], back[0][2], back[1][0], back[1][1], back[1][2]);
    grGlideShutdown();
}

/* Holds a lock while it draws, as games do though Glide forbids it. */
static void lock(void) {
    GrLfbInfo_t write = {.size = sizeof write}, read = write;
    open_window(0);
    grBufferClear(0x0000FF, 0, 0);
    grLfbLock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER, GR_LFBWRITEMODE_565, GR_ORIGIN_UPPER_LEFT, FXFALSE, &write);
    FxU16 *pixels = write.lfbPtr;
    ((volatile char *)pixels)[(8 << 20) - 1] = 1;
    pixels[0] = 0xFFFF;
    draw_triangle();
    pixels[1] = 0x001F;
    pixels[2] = 0;
    grBufferSwap(0);
    grLfbUnlock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER);
    grLfbLock(GR_LFB_READ_ONLY, GR_BUFFER_FRONTBUFFER, GR_LFBWRITEMODE_ANY, GR_ORIGIN_LOWER_LEFT, FXFALSE, &read);
    FxU16 *top = (FxU16 *)((char *)read.lfbPtr + 239 * read.strideInBytes);
    printf("stored %04x %04x %04x %04x\n", top[0], top[1], top[2], top[3]);
    grLfbUnlock(GR_LFB_READ_ONLY, GR_BUFFER_FRONTBUFFER);
    grLfbLock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER, GR_LFBWRITEMODE_8888, GR_ORIGIN_UPPER_LEFT, FXFALSE, &write);
    printf("same pointer %d, stride %u\n", write.lfbPtr == pixels, write.strideInBytes);
}

static void utilities(const char *file, const char *short_file) {
    Gu3dfInfo info;
    open_window(0);
    printf("found %d", gu3dfGetInfo(file, &info));
    printf(" %ux%u, %u bytes", info.header.width, info.header.height, info.mem_required);
    FxU16 texels[3];
    info.data = texels;
    printf(", loaded %d", gu3dfLoad(file, &info));
    printf(" %04x %04x\n", texels[0], texels[2]);
    printf("cut off: found %d", gu3dfGetInfo(short_file, &info));
    printf(", loaded %d", gu3dfLoad(short_file, &info));
    printf(" %04x %04x\n", texels[0], texels[2]);
    printf("not a texture %d\n", gu3dfGetInfo("/dev/null", &info));

    GrMipMapId_t id = guTexAllocateMemory(GR_TMU0, 0xAB00 | GR_MIPMAPLEVELMASK_BOTH, 2, 1, GR_TEXFMT_RGB_565, GR_MIPMAP_DISABLE,
        GR_LOD_1, GR_LOD_2, GR_ASPECT_2x1, 0, 0, 0, 0, 0, FXFALSE);
    const void *next = texels;
    guTexDownloadMipMapLevel(id, GR_LOD_2, &next);
    printf("level of %d bytes, lod_min %d\n", (int)((const char *)next - (char *)texels), guTexGetMipMapInfo(id)->lod_min);
    for (int i = 0; i < 2; i++) printf("size %u\n", grTexCalcMemRequired(GR_LOD_8, GR_LOD_8, GR_ASPECT_1x1, GR_TEXFMT_P_8));

    FxU16 row[] = {5, 5, 5, 9};
    FxU32 runs[2];
    printf("runs %d", guEncodeRLE16(runs, row, 2, 2));
    printf(" %x %x, swapped %x %x\n", runs[0], runs[1], guEndianSwapWords(0x12345678), guEndianSwapBytes(0x1234));
    FxU16 *levels = guTexCreateColorMipMap();
    printf("levels %04x %04x\n", levels[0], levels[256 * 256]);

    /* Two rows; the level takes the second from its second pixel on: green, blue. */
    const FxU8 bitmap[] = {0, 0, 0, 0, 3, 4, 0xE3, 0, 0xE0, 0xE2, 1, 2, 0xE0};
    const FxU16 colors[] = {0xF800, 0x07E0, 0x001F};
    GrTexInfo shape = {GR_LOD_2, GR_LOD_2, GR_ASPECT_1x1, GR_TEXFMT_RGB_565, (void *)1};
    ConvertAndDownloadRle(GR_TMU0, 64, GR_LOD_2, GR_LOD_2, GR_ASPECT_1x1, shape.format, 3, bitmap, 2, 1, 1, 2, 1, 2, 2, colors);
    grTexSource(GR_TMU0, 64, GR_MIPMAPLEVELMASK_BOTH, &shape);
    grTexCombineFunction(GR_TMU0, GR_TEXTURECOMBINE_DECAL);
    guColorCombineFunction(GR_COLORCOMBINE_DECAL_TEXTURE);
    for (int x = 0; x < 2; x++) {
        grDrawPoint(&(GrVertex){.x = x + 0.5f, .y = 0.5f, .oow = 1, .tmuvtx = {{64 + 128 * x, 192, 1}}});
        printf("texel %04x\n", pixel_at(GR_BUFFER_BACKBUFFER, x, 0));
    }
}

static void print_error(const char *message, FxBool fatal) {
    printf("%s: %s\n", fatal ? "fatal" : "error", message);
}

void grSstVidMode(FxU32 board, void *timing), guMovieStart(void), guMPInit(void), guMPDrawTriangle(void *, void *, void *);

static void errors(void) {
    grErrorSetCallback(print_error);
    open_window(0);
    grCullMode(77);
    grTexDownloadMipMapLevel(GR_TMU0, 0, GR_LOD_8, GR_LOD_8, GR_ASPECT_1x1, GR_TEXFMT_P_8, 3, NULL);
    grDrawPolygonVertexList(-1, NULL);
    grSstIdle();
    for (int i = 0; i < 2; i++) {
        grSstVidMode(0, NULL);
        guMPInit();
        guMPDrawTriangle(NULL, NULL, NULL);
        guMovieStart();
    }
    if (fork() == 0) exit(0);
    wait(NULL);
    printf("width %u\n", grSstScreenWidth());
}

/* More calls than the ring holds, and then the largest call. */
static void flood(void) {
    static FxU32 pixels[1024 * 1024];
    GrVertex point = {0};
    for (; point.z < 150000; point.z++) grDrawTriangle(&point, &point, &point);
    printf("written %d\n", grLfbWriteRegion(GR_BUFFER_BACKBUFFER, 0, 0, GR_LFB_SRC_FMT_888, 1024, 1024, 4096, pixels));
    FxU32 processed = 0, drawn;
    grTriStats(&processed, &drawn);
    printf("triangles %u\n", processed);
}

static void survive(void) {
    grErrorSetCallback(print_error);
    open_window(0);
    flood();
    pause_at("flooded");
    flood();
    draw_frame(0);
    while (!grSstVRetraceOn()) {}
    while (grSstVRetraceOn() || grBufferNumPending() || grSstIsBusy()) {}
    puts("alive");
}

static void die_in_mid_frame(void) {
    open_window(0);
    draw_frame(0);
    draw_frame(0);
    for (int i = 0; i < 7; i++) draw_triangle();
    raise(SIGKILL);
}

static void show(FxU32 window) {
    struct timespec start, end;
    open_window(window);
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (int i = 0; i < 6; i++) draw_frame(2);
    grSstIdle();
    clock_gettime(CLOCK_MONOTONIC, &end);
    printf("paced %d\n", (end.tv_sec - start.tv_sec) * 1000 + (end.tv_nsec - start.tv_nsec) / 1000000 >= 5 * 33);
    pause_at("shown");
    grRenderBuffer(GR_BUFFER_FRONTBUFFER);
    grBufferClear(0x00FF00, 0, 0);
    pause_at("cleared in front");
    grGlideShutdown();
}

static void probe(void) {
    open_window(0);
    grBufferClear(0, 0, 0);
    grGlideShutdown();
}

static void animate(void) {
    open_window(0);
    draw_frame(0);
    grSstIdle();
    for (puts("running");; usleep(5000)) draw_frame(0);
}

/* Opens a window of its own after the board's, as plain Xlib does it, and prints each key that it gets there. */
static void play(void) {
    void *x = dlopen("libX11.so.6", RTLD_NOW);
#define X(type, name, ...) ((type(*)(void *, ...))dlsym(x, name))(__VA_ARGS__)
    open_window(0);
    draw_frame(0);
    pause_at("alone");
    void *display = X(void *, "XOpenDisplay", NULL);
    long root = X(long, "XDefaultRootWindow", display), event[24];
    long window = X(long, "XCreateSimpleWindow", display, root, 400, 300, 320, 240, 0, 0L, 0L);
    X(int, "XSelectInput", display, window, 1L /* KeyPressMask */);
    X(int, "XMapWindow", display, window);
    for (;; usleep(5000)) {
        draw_frame(0);
        if (X(int, "XPending", display) && !X(int, "XNextEvent", display, event) && (int)event[0] == 2 /* KeyPress */) puts("key");
    }
}

int main(int count, char **arguments) {
    const char *job = count > 1 ? arguments[1] : "";
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (!strcmp(job, "draw")) draw();
    else if (!strcmp(job, "lock")) lock();
    else if (!strcmp(job, "utilities")) utilities(arguments[2], arguments[3]);
    else if (!strcmp(job, "errors")) errors();
    else if (!strcmp(job, "survive")) survive();
    else if (!strcmp(job, "die")) die_in_mid_frame();
    else if (!strcmp(job, "show")) show(strtoul(arguments[2], NULL, 10));
    else if (!strcmp(job, "probe")) probe();
    else if (!strcmp(job, "animate")) animate();
    else if (!strcmp(job, "play")) play();
    else return 2;
    return 0;
}
