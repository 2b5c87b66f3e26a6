/* The exports that DOSBox-X looks up although glide.h lacks them. On Windows each must take its number of arguments. */
#include "library.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

static void refuse(const char *call) {
    complain(FXFALSE, "%s is not supported", call);
}

/* For calls that come by the thousand. */
static void refuse_once(const char *call, bool *told) {
    if (*told) return;
    *told = true;
    refuse(call);
}

/* It chooses the timing of a monitor's signal. */
JGLIDE_API void FX_CALL grSstVidMode(FxU32 board, void *timing) {}

/* A Voodoo 1 refuses these too. */
JGLIDE_API void FX_CALL guMovieSetName(const char *name) { refuse(__func__); }
JGLIDE_API void FX_CALL guMovieStart(void) { refuse(__func__); }
JGLIDE_API void FX_CALL guMovieStop(void) { refuse(__func__); }

/* These only prepare for guMPDrawTriangle. */
JGLIDE_API void FX_CALL guMPInit(void) {}
JGLIDE_API void FX_CALL guMPTexCombineFunction(FxI32 function) {}
JGLIDE_API void FX_CALL guMPTexSource(GrChipID_t tmu, GrMipMapId_t id) {}

/* These write registers in ways that no call of a trace can. */
JGLIDE_API void FX_CALL grSstConfigPipeline(GrChipID_t chip, FxU32 reg, FxU32 value) {
    static bool told;
    refuse_once(__func__, &told);
}

JGLIDE_API void FX_CALL guMPDrawTriangle(const GrVertex *a, const GrVertex *b, const GrVertex *c) {
    static bool told;
    refuse_once(__func__, &told);
}
