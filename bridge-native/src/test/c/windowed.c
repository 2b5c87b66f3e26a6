/* A Windows game with a window that it does not name to Glide. It is killed once there is a file "seen". */
#include <glide.h>
#include <windows.h>

int main(void) {
    HWND window = CreateWindowA("STATIC", "", WS_POPUP | WS_VISIBLE, 50, 50, 640, 480, NULL, NULL, NULL, NULL);
    grGlideInit();
    if (!grSstWinOpen(0, GR_RESOLUTION_320x240, GR_REFRESH_60Hz, GR_COLORFORMAT_ARGB, GR_ORIGIN_UPPER_LEFT, 2, 1)) return 2;
    while (GetFileAttributesA("seen") == INVALID_FILE_ATTRIBUTES) {
        for (MSG message; PeekMessageA(&message, NULL, 0, 0, PM_REMOVE);) DispatchMessageA(&message);
        grBufferClear(0xFF0000, 0, 0);
        grBufferSwap(1);
    }
    return !window || TerminateProcess(GetCurrentProcess(), 9);
}
