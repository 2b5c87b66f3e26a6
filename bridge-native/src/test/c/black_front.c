/* Linked in front of the library, it makes a wrapper whose front buffer reads as black. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <glide.h>

FxBool grLfbReadRegion(GrBuffer_t buffer, FxU32 x, FxU32 y, FxU32 width, FxU32 height, FxU32 stride, void *data) {
    __typeof__(grLfbReadRegion) *real = dlsym(RTLD_NEXT, "grLfbReadRegion");
    return buffer == GR_BUFFER_FRONTBUFFER || real(buffer, x, y, width, height, stride, data);
}
