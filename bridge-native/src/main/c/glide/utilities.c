/* The exports that are no calls of jglide.api.Glide. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "arguments.h"

_Static_assert(sizeof(GrVertex) == 60 && sizeof(GrHwConfiguration) == 148 && sizeof(GuNccTable) == 112, "layout");
_Static_assert(sizeof(GrTexInfo) == (sizeof(void *) == 8 ? 24 : 20), "layout");
_Static_assert(sizeof(GrLfbInfo_t) == (sizeof(void *) == 8 ? 32 : 20), "layout");
_Static_assert(sizeof(Gu3dfInfo) == (sizeof(void *) == 8 ? 1064 : 1056), "layout");
_Static_assert(sizeof(GrMipMapInfo) == (sizeof(void *) == 8 ? 208 : 196), "layout");

/* The file is read here, where its path means what the program means by it, and decoded by the JVM. */
static FxBool read_3df(const char *path, Gu3dfInfo *info, bool load) {
    enum { LONGEST_FILE = 256 * 1024 };
    static char contents[LONGEST_FILE];
    FILE *file = fopen(path, SYSTEM_READ_MODE);
    if (!file) {
        /* Not for the callback: programs look for a file by trying it. */
        fprintf(stderr, "jglide: %s: %s\n", path, strerror(errno));
        return FXFALSE;
    }
    size_t length = fread(contents, 1, sizeof contents, file);
    fclose(file);
    if (!enter(load ? "gu3dfLoad" : "gu3dfGetInfo")) return FXFALSE;
    begin(MESSAGE_DECODE_3DF);
    put_bytes(path, strlen(path));
    put_bytes(contents, length);
    FxU32 whole = FXFALSE, data_bytes = 0, table_bytes;
    if (channel_await(&channel)) {
        take_into(&whole, 4);
        take_into(&data_bytes, 4);
    }
    if (data_bytes > 0) {
        info->mem_required = data_bytes;
        take_into(&info->header, sizeof info->header);
        take_into(&table_bytes, 4);
        if (load) take_into(&info->table, table_bytes);
        if (load) take_into(info->data, data_bytes);
    }
    leave();
    return load ? whole : data_bytes > 0;
}

FxBool FX_CALL gu3dfGetInfo(const char *path, Gu3dfInfo *info) {
    return read_3df(path, info, false);
}

FxBool FX_CALL gu3dfLoad(const char *path, Gu3dfInfo *info) {
    return read_3df(path, info, true);
}

FxU32 FX_CALL guEndianSwapWords(FxU32 value) {
    return value << 16 | value >> 16;
}

FxU16 FX_CALL guEndianSwapBytes(FxU32 value) {
    return __builtin_bswap16(value);
}

int FX_CALL guEncodeRLE16(void *runs, const void *pixels, FxU32 width, FxU32 height) {
    const FxU16 *next = pixels, *last = next + (size_t)width * height;
    int count = 0;
    for (FxU32 length; next < last; next += length, count++) {
        for (length = 1; next + length < last && next[length] == *next && length < 0xFFFF;) length++;
        if (runs) ((FxU32 *)runs)[count] = length << 16 | *next;
    }
    return 4 * count;
}

FxU16 *FX_CALL guTexCreateColorMipMap(void) {
    static const FxU16 colors[] = {0xF800, 0x07E0, 0x001F, 0xFFFF, 0x0000};
    GrTexInfo shape = {GR_LOD_1, GR_LOD_256, GR_ASPECT_1x1, GR_TEXFMT_RGB_565, NULL};
    FxU16 *texels = malloc(texture_bytes(&shape)), *next = texels;
    for (GrLOD_t lod = GR_LOD_256; texels && lod <= GR_LOD_1; lod++) {
        for (size_t left = level_bytes(lod, shape.aspectRatio, shape.format) / 2; left > 0; left--) *next++ = colors[lod % 5];
    }
    return texels;
}

/* A byte below 0xE0 is a pixel. 0xE0 + n repeats the byte after it n times, and with n = 0 ends the row. */
static void expand_row(const FxU8 *code, FxU32 left, FxU32 width, const FxU16 *colors, FxU16 *texels) {
    enum { RUN = 0xE0 };
    for (FxU32 x = 0; *code != RUN; code++) {
        for (int repeats = *code > RUN ? *code++ - RUN : 1; repeats > 0; repeats--, x++) {
            if (x - left < width) texels[x - left] = colors[*code];
        }
    }
}

/* The bitmap is a word, a byte for each row that gives its length, and the rows. Its last row fills the level. */
void FX_CALL ConvertAndDownloadRle(GrChipID_t tmu, FxU32 address, GrLOD_t lod, GrLOD_t largeLod, GrAspectRatio_t aspect,
        GrTextureFormat_t format, FxU32 evenOdd, const FxU8 *bitmap, long bitmapHeight, FxU32 left, FxU32 top,
        FxU32 width, FxU32 height, FxU32 levelWidth, FxU32 levelHeight, const FxU16 *colors) {
    static FxU16 texels[256 * 256];
    (void)width;
    if (levelWidth > 256 || levelHeight > 256 || height == 0) {
        complain(FXFALSE, "ConvertAndDownloadRle: %u rows do not make a level of %u x %u", height, levelWidth, levelHeight);
        return;
    }
    memset(texels, 0, level_bytes(lod, aspect, format));
    const FxU8 *lengths = bitmap + 4, *row = lengths + bitmapHeight;
    while (top-- > 0) row += *lengths++;
    for (FxU32 y = 0; y < levelHeight; y++) {
        expand_row(row, left, levelWidth, colors, texels + y * levelWidth);
        if (y + 1 < height) row += *lengths++;
    }
    grTexDownloadMipMapLevel(tmu, address, lod, largeLod, aspect, format, evenOdd, texels);
}
