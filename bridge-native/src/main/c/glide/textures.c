/* The sizes of the textures that programs point at, and so also the shapes of the managed ones. */
#include "arguments.h"
#include "senders.h"

enum { LONGEST_SIDE = 256, LEVELS = GR_LOD_1 + 1, ASPECTS = GR_ASPECT_1x8 + 1, FORMATS = 16, KEEP = -1 };

static GrMipMapInfo managed[MAX_MIPMAPS_PER_SST];

static bool is_shape(FxU32 lod, FxU32 aspect) {
    return lod < LEVELS && aspect < ASPECTS;
}

static size_t side(GrLOD_t lod, int halvings) {
    size_t texels = LONGEST_SIDE >> (lod + (halvings > 0 ? halvings : 0));
    return texels ? texels : 1;
}

size_t rows_bytes(GrLOD_t lod, GrAspectRatio_t aspect, GrTextureFormat_t format, int first, int last) {
    if (!is_shape(lod, aspect) || first < 0 || first > last || last >= LONGEST_SIDE) return 0;
    return (last - first + 1) * side(lod, aspect - GR_ASPECT_1x1) * (format < GR_TEXFMT_ARGB_8332 ? 1 : 2);
}

size_t level_bytes(GrLOD_t lod, GrAspectRatio_t aspect, GrTextureFormat_t format) {
    return is_shape(lod, aspect) ? rows_bytes(lod, aspect, format, 0, side(lod, GR_ASPECT_1x1 - aspect) - 1) : 0;
}

size_t texture_bytes(const GrTexInfo *info) {
    size_t bytes = 0;
    for (GrLOD_t lod = info->largeLod; lod >= 0 && lod <= info->smallLod && info->smallLod < LEVELS; lod++) {
        bytes += level_bytes(lod, info->aspectRatio, info->format);
    }
    return bytes;
}

size_t table_bytes(GrTexTable_t type) {
    if (type == GR_TEXTABLE_PALETTE) return sizeof(GuTexPalette);
    return type == GR_TEXTABLE_NCC0 || type == GR_TEXTABLE_NCC1 ? sizeof(GuNccTable) : 0;
}

/* The program's table may end with the last entry that it loads. */
void handle_grTexDownloadTablePartial(GrChipID_t tmu, GrTexTable_t type, const void *data, FxI32 first, FxI32 last) {
    GuTexPalette whole = {{0}};
    if (data && type == GR_TEXTABLE_PALETTE) {
        if (first >= 0 && first <= last && last < 256) {
            memcpy(whole.data + first, (const FxU32 *)data + first, 4 * (last - first + 1));
        }
        data = &whole;
    }
    send_grTexDownloadTablePartial(tmu, type, data, first, last);
}

/* Returns where the JVM's answer about a texture's size is kept, which is 0 until it has been asked. */
static FxU32 *known_size(FxU32 evenOdd, GrLOD_t small, GrLOD_t large, GrAspectRatio_t aspect, FxU32 format) {
    static FxU32 sizes[GR_MIPMAPLEVELMASK_BOTH + 1][LEVELS][LEVELS][ASPECTS][FORMATS], unknown;
    unknown = 0;
    bool legal = evenOdd <= GR_MIPMAPLEVELMASK_BOTH && is_shape(small, aspect) && is_shape(large, aspect) && format < FORMATS;
    return legal ? &sizes[evenOdd][small][large][aspect][format] : &unknown;
}

/* Programs ask before every download, and waiting for the JVM would stop both sides working at once. */
FxU32 handle_grTexTextureMemRequired(FxU32 evenOdd, const GrTexInfo *info) {
    FxU32 *size = known_size(evenOdd, info->smallLod, info->largeLod, info->aspectRatio, info->format);
    if (!*size) return *size = send_grTexTextureMemRequired(evenOdd, info);
    post_grTexTextureMemRequired(evenOdd, info);
    end();
    return *size;
}

FxU32 handle_grTexCalcMemRequired(GrLOD_t smallLod, GrLOD_t largeLod, GrAspectRatio_t aspect, GrTextureFormat_t format) {
    FxU32 *size = known_size(GR_MIPMAPLEVELMASK_BOTH, smallLod, largeLod, aspect, format);
    if (!*size) return *size = send_grTexCalcMemRequired(smallLod, largeLod, aspect, format);
    post_grTexCalcMemRequired(smallLod, largeLod, aspect, format);
    end();
    return *size;
}

/* Never null, since DOSBox-X does not check. */
GrMipMapInfo *FX_CALL guTexGetMipMapInfo(GrMipMapId_t id) {
    static GrMipMapInfo none;
    return id < MAX_MIPMAPS_PER_SST ? &managed[id] : memset(&none, 0, sizeof none);
}

size_t managed_bytes(GrMipMapId_t id) {
    const GrMipMapInfo *texture = guTexGetMipMapInfo(id);
    GrTexInfo shape = {texture->lod_min, texture->lod_max, texture->aspect_ratio, texture->format, NULL};
    return texture->valid ? texture_bytes(&shape) : 0;
}

size_t managed_level_bytes(GrMipMapId_t id, GrLOD_t lod) {
    const GrMipMapInfo *texture = guTexGetMipMapInfo(id);
    return texture->valid ? level_bytes(lod, texture->aspect_ratio, texture->format) : 0;
}

void forget_managed_textures(void) {
    memset(managed, 0, sizeof managed);
}

void handle_guTexMemReset(void) {
    send_guTexMemReset();
    forget_managed_textures();
}

GrMipMapId_t handle_guTexAllocateMemory(GrChipID_t tmu, FxU32 evenOdd, FxI32 width, FxI32 height, GrTextureFormat_t format,
        GrMipMapMode_t mipMapMode, GrLOD_t smallLod, GrLOD_t largeLod, GrAspectRatio_t aspect, GrTextureClampMode_t s,
        GrTextureClampMode_t t, GrTextureFilterMode_t min, GrTextureFilterMode_t mag, float lodBias, FxBool lodBlend) {
    evenOdd &= 0xFF; /* Here alone it is a byte. */
    GrMipMapId_t id = send_guTexAllocateMemory(
        tmu, evenOdd, width, height, format, mipMapMode, smallLod, largeLod, aspect, s, t, min, mag, lodBias, lodBlend);
    if (channel.state == CHANNEL_LOST) return GR_NULL_MIPMAP_HANDLE;
    *guTexGetMipMapInfo(id) = (GrMipMapInfo){
        .valid = FXTRUE, .width = width, .height = height, .aspect_ratio = aspect, .format = format,
        .mipmap_mode = mipMapMode, .magfilter_mode = mag, .minfilter_mode = min, .s_clamp_mode = s, .t_clamp_mode = t,
        .lod_bias = (int)(4 * lodBias + 0.5f) & 0x3F, /* signed 4.2 */
        .lod_min = smallLod, .lod_max = largeLod, .tmu = tmu, .odd_even_mask = evenOdd, .trilinear = lodBlend};
    return id;
}

static void change(FxI32 *attribute, FxI32 value) {
    if (value != KEEP) *attribute = value;
}

FxBool handle_guTexChangeAttributes(GrMipMapId_t id, FxI32 width, FxI32 height, GrTextureFormat_t format,
        GrMipMapMode_t mipMapMode, GrLOD_t smallLod, GrLOD_t largeLod, GrAspectRatio_t aspect, GrTextureClampMode_t s,
        GrTextureClampMode_t t, GrTextureFilterMode_t min, GrTextureFilterMode_t mag) {
    if (!send_guTexChangeAttributes(id, width, height, format, mipMapMode, smallLod, largeLod, aspect, s, t, min, mag)) {
        return FXFALSE;
    }
    GrMipMapInfo *texture = guTexGetMipMapInfo(id);
    change(&texture->width, width);
    change(&texture->height, height);
    change(&texture->format, format);
    change(&texture->mipmap_mode, mipMapMode);
    change(&texture->lod_min, smallLod);
    change(&texture->lod_max, largeLod);
    change(&texture->aspect_ratio, aspect);
    change(&texture->s_clamp_mode, s);
    change(&texture->t_clamp_mode, t);
    change(&texture->minfilter_mode, min);
    change(&texture->magfilter_mode, mag);
    return FXTRUE;
}

/* Where the format needs no table, the pointer may be anything. */
void handle_guTexDownloadMipMap(GrMipMapId_t id, const void *data, const void *ncc) {
    GrMipMapInfo *texture = guTexGetMipMapInfo(id);
    if (texture->format != GR_TEXFMT_YIQ_422 && texture->format != GR_TEXFMT_AYIQ_8422) ncc = NULL;
    if (ncc) memmove(&texture->ncc_table, ncc, sizeof texture->ncc_table);
    texture->data = (void *)data;
    send_guTexDownloadMipMap(id, data, ncc);
}
