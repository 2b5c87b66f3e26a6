/* The exports that DOSBox-X looks up although glide.h lacks them. They ignore their arguments. */
#include "library.h"

#define IGNORED(name) \
    JGLIDE_API void name(void) {}

#define REFUSED(name) \
    JGLIDE_API void name(void) { \
        complain(FXFALSE, #name " is not supported"); \
    }

/* For calls that come by the thousand. */
#define REFUSED_ONCE(name) \
    JGLIDE_API void name(void) { \
        static bool told; \
        if (told) return; \
        told = true; \
        complain(FXFALSE, #name " is not supported"); \
    }

/* It chooses the timing of a monitor's signal. */
IGNORED(grSstVidMode)

/* A Voodoo 1 refuses these too. */
REFUSED(guMovieSetName)
REFUSED(guMovieStart)
REFUSED(guMovieStop)

/* These only prepare for guMPDrawTriangle. */
IGNORED(guMPInit)
IGNORED(guMPTexCombineFunction)
IGNORED(guMPTexSource)

/* These write registers in ways that no call of a trace can. */
REFUSED_ONCE(grSstConfigPipeline)
REFUSED_ONCE(guMPDrawTriangle)
