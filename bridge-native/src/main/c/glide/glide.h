/* Glide 2 as jglide's libglide2x.so and glide2x.dll offer it. The layouts are those of the SDK with two TMUs. */
#ifndef JGLIDE_GLIDE_H
#define JGLIDE_GLIDE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef _WIN32
#define JGLIDE_API
#define FX_CALL __stdcall
#else
#define JGLIDE_API __attribute__((visibility("default")))
#define FX_CALL
#endif
#define FX_ENTRY extern

#define FXBIT(bit) (1 << (bit))
#define FXUNUSED(variable) ((void)(variable))

typedef int8_t FxI8;
typedef uint8_t FxU8;
typedef int16_t FxI16;
typedef uint16_t FxU16;
typedef int32_t FxI32;
typedef uint32_t FxU32;
typedef int32_t FxBool;
typedef float FxFloat;
typedef double FxDouble;
typedef unsigned long FxColor_t;
typedef struct { float r, g, b, a; } FxColor4;

typedef FxU8 GrAlpha_t, GrFog_t;
typedef FxU32 GrColor_t, GrMipMapId_t, GrSTWHint_t, GrPassthruMode_t;
typedef FxI32 GrLfbBypassMode_t, GrSmoothingMode_t;
typedef int GrSstType;
typedef void (FX_CALL *GrProc)();

#include "glide_constants.h"
#include "glide_extras.h"

typedef struct { float sow, tow, oow; } GrTmuVertex;
typedef struct { float x, y, z, r, g, b, ooz, a, oow; GrTmuVertex tmuvtx[GLIDE_NUM_TMU]; } GrVertex;
typedef struct { char opaque[GLIDE_STATE_PAD_SIZE]; } GrState;
typedef struct GrSstPerfStats_s { FxU32 pixelsIn, chromaFail, zFuncFail, aFuncFail, pixelsOut; } GrSstPerfStats_t;
typedef void (*GrErrorCallbackFnc_t)(const char *message, FxBool fatal);

typedef struct {
    GrLOD_t smallLod, largeLod;
    GrAspectRatio_t aspectRatio;
    GrTextureFormat_t format;
    void *data;
} GrTexInfo;

typedef struct {
    int size;
    void *lfbPtr;
    FxU32 strideInBytes;
    GrLfbWriteMode_t writeMode;
    GrOriginLocation_t origin;
} GrLfbInfo_t;

typedef struct GrTMUConfig_St { int tmuRev, tmuRam; } GrTMUConfig_t;
typedef struct GrSst96Config_St { int fbRam, nTexelfx; GrTMUConfig_t tmuConfig; } GrSst96Config_t;
typedef struct GrAT3DConfig_St { int rev; } GrAT3DConfig_t;

typedef struct GrVoodooConfig_St {
    int fbRam, fbiRev, nTexelfx;
    FxBool sliDetect;
    GrTMUConfig_t tmuConfig[GLIDE_NUM_TMU];
} GrVoodooConfig_t, GrVoodoo2Config_t;

typedef struct {
    int num_sst;
    struct {
        GrSstType type;
        union {
            GrVoodooConfig_t VoodooConfig, Voodoo2Config;
            GrSst96Config_t SST96Config;
            GrAT3DConfig_t AT3DConfig;
        } sstBoard;
    } SSTs[MAX_NUM_SST];
} GrHwConfiguration;

typedef struct { FxU8 yRGB[16]; FxI16 iRGB[4][3], qRGB[4][3]; FxU32 packed_data[12]; } GuNccTable;
typedef struct { FxU32 data[256]; } GuTexPalette;
typedef union { GuNccTable nccTable; GuTexPalette palette; } GuTexTable;

typedef struct {
    FxU32 width, height;
    GrLOD_t small_lod, large_lod;
    GrAspectRatio_t aspect_ratio;
    GrTextureFormat_t format;
} Gu3dfHeader;

typedef struct { Gu3dfHeader header; GuTexTable table; void *data; FxU32 mem_required; } Gu3dfInfo;

/* tLOD, tTextureMode and tmu_base_address are always 0. lod_min is the smallest level. */
typedef struct {
    int sst;
    FxBool valid;
    int width, height;
    GrAspectRatio_t aspect_ratio;
    void *data;
    GrTextureFormat_t format;
    GrMipMapMode_t mipmap_mode;
    GrTextureFilterMode_t magfilter_mode, minfilter_mode;
    GrTextureClampMode_t s_clamp_mode, t_clamp_mode;
    FxU32 tLOD, tTextureMode, lod_bias;
    GrLOD_t lod_min, lod_max;
    GrChipID_t tmu;
    FxU32 odd_even_mask, tmu_base_address;
    FxBool trilinear;
    GuNccTable ncc_table;
} GrMipMapInfo;

/* The calls of jglide.api.Glide, whose Javadoc describes them. Narrow integers are passed as whole words. */
#include "glide_calls.h"

JGLIDE_API FxBool FX_CALL gu3dfGetInfo(const char *path, Gu3dfInfo *info);
/* info->data must point at the mem_required bytes that gu3dfGetInfo asked for. */
JGLIDE_API FxBool FX_CALL gu3dfLoad(const char *path, Gu3dfInfo *info);
JGLIDE_API GrMipMapInfo *FX_CALL guTexGetMipMapInfo(GrMipMapId_t id);
/* Returns a 256 x 256 RGB 565 texture with one colour to a level, for the caller to free. */
JGLIDE_API FxU16 *FX_CALL guTexCreateColorMipMap(void);
/* Writes a word of length << 16 | pixel for each run, unless `runs` is null, and returns the bytes that takes. */
JGLIDE_API int FX_CALL guEncodeRLE16(void *runs, const void *pixels, FxU32 width, FxU32 height);
JGLIDE_API FxU32 FX_CALL guEndianSwapWords(FxU32 value);
JGLIDE_API FxU16 FX_CALL guEndianSwapBytes(FxU32 value);
/* Loads a part of a run-length coded 8-bit bitmap, through a table of colours, as a 16-bit level. */
JGLIDE_API void FX_CALL ConvertAndDownloadRle(GrChipID_t tmu, FxU32 address, GrLOD_t lod, GrLOD_t largeLod,
    GrAspectRatio_t aspect, GrTextureFormat_t format, FxU32 evenOdd, const FxU8 *bitmap, long bitmapHeight, FxU32 left,
    FxU32 top, FxU32 width, FxU32 height, FxU32 levelWidth, FxU32 levelHeight, const FxU16 *colors);

/* Not Glide's. Takes a setting such as "JGLIDE_BOARD=4,2,4" in place of the environment's, before any other call. */
JGLIDE_API void jglideSet(const char *setting);

#ifdef __cplusplus
}
#endif
#endif
