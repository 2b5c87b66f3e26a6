/* How each kind of argument is sent, and each kind of output received. Arguments.java and CallReply.java are the other end. */
#ifndef JGLIDE_ARGUMENTS_H
#define JGLIDE_ARGUMENTS_H

#include "library.h"
#include "vertices.h"

#pragma GCC visibility push(hidden)

/* The bytes behind pointers. Each gives 0 for arguments that the JVM will refuse. */
size_t level_bytes(GrLOD_t lod, GrAspectRatio_t aspect, GrTextureFormat_t format);
size_t rows_bytes(GrLOD_t lod, GrAspectRatio_t aspect, GrTextureFormat_t format, int first, int last);
size_t texture_bytes(const GrTexInfo *info);
size_t table_bytes(GrTexTable_t type);
size_t managed_bytes(GrMipMapId_t id);
size_t managed_level_bytes(GrMipMapId_t id, GrLOD_t lod);
size_t region_bytes(FxU32 stride, FxU32 height);

void forget_managed_textures(void);
void forget_accepted_regions(void);

static inline void put_bytes(const void *bytes, size_t length) {
    channel_put_bytes(&channel, bytes, length);
}

static inline void put_float(float value) {
    memcpy(channel.cursor++, &value, sizeof value);
}

/* Sends only the corners, in order: the array that they are taken from may hold a whole mesh. */
static inline void put_polygon(int count, const int *indices, const GrVertex *vertices) {
    if (count < 0 || count > MOST_VERTICES || !vertices) count = 0;
    put_word(count);
    for (int i = 0; i < count; i++) {
        put_whole_vertex(&vertices[indices ? indices[i] : i]);
        keep_room();
    }
}

/* Outside a download, programs leave the data pointer uninitialised. */
static inline void put_tex_info(const GrTexInfo *info, size_t data_bytes) {
    put_word(info->smallLod);
    put_word(info->largeLod);
    put_word(info->aspectRatio);
    put_word(info->format);
    put_bytes(data_bytes ? info->data : NULL, data_bytes);
}

static inline void put_bytes_and_advance(const void **bytes, size_t length) {
    put_bytes(*bytes, length);
    *bytes = (const char *)*bytes + length;
}

static inline void put_callback(GrErrorCallbackFnc_t callback) {
    error_callback = callback;
}

static inline const void *take(size_t bytes) {
    return channel_take(&channel, bytes);
}

static inline void take_into(void *output, size_t bytes) {
    memcpy(output, take(bytes), bytes);
}

static inline void take_text(char *text) {
    const uint32_t *length = take(4);
    take_into(text, *length);
}

/* grSstQueryBoards gives no TMUs, and sets only the count. */
static inline void take_hardware(GrHwConfiguration *config) {
    const struct { int boards, memory, revision, tmus; GrTMUConfig_t tmu; } *sent = take(sizeof *sent);
    config->num_sst = sent->boards;
    if (sent->tmus > 0) {
        config->SSTs[0].type = GR_SSTTYPE_VOODOO;
        GrVoodooConfig_t *board = &config->SSTs[0].sstBoard.VoodooConfig;
        *board = (GrVoodooConfig_t){sent->memory, sent->revision, sent->tmus, FXFALSE, {sent->tmu}};
        if (sent->tmus > 1) board->tmuConfig[1] = sent->tmu;
    }
}

/* A lock that is refused gives no stride, and leaves the structure alone. */
static inline void take_lfb_info(GrLfbInfo_t *info) {
    const struct { int stride, mode, origin; } *sent = take(sizeof *sent);
    if (sent->stride > 0) {
        char *aperture = (char *)channel.shared + APERTURES + channel_load(&channel, LOCKED_APERTURE) * APERTURE_BYTES;
        *info = (GrLfbInfo_t){info->size, aperture, sent->stride, sent->mode, sent->origin};
    }
}

#pragma GCC visibility pop
#endif
