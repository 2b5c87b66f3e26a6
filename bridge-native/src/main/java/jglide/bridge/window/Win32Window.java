package jglide.bridge.window;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.platform.win32.User32;
import com.sun.jna.platform.win32.WinDef.BOOL;
import com.sun.jna.platform.win32.WinDef.DWORD;
import com.sun.jna.platform.win32.WinDef.HDC;
import com.sun.jna.platform.win32.WinDef.HWND;
import com.sun.jna.platform.win32.WinDef.RECT;
import com.sun.jna.platform.win32.WinUser;
import com.sun.jna.ptr.IntByReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws straight into the program's window on Windows, which leaves its input as it is. While the program has none,
 * frames get a window that is never activated. So does a full screen, which shows while the program is in front.
 */
final class Win32Window implements Window {
    /** The function of gdi32 that JNA's own binding lacks. */
    interface Gdi extends Library {
        int SetDIBitsToDevice(
                HDC device,
                int x,
                int y,
                int width,
                int height,
                int sourceX,
                int sourceY,
                int firstRow,
                int rows,
                int[] pixels,
                int[] header,
                int colorUse);
    }

    /** Those of user32. */
    interface Dpi extends Library {
        Pointer GetWindowDpiAwarenessContext(HWND window);

        Pointer SetThreadDpiAwarenessContext(Pointer context);
    }

    private static final int WS_EX_TOPMOST = 8, WS_EX_NOACTIVATE = 0x08000000;
    private static final int PM_REMOVE = 1, VK_F12 = 0x7B, HEADER_BYTES = 40;
    private static final long SEARCH_NANOS = 250_000_000;
    private static final String CLASS_NAME = "jglide";

    private final User32 user = User32.INSTANCE;
    private final Gdi gdi = Native.load("gdi32", Gdi.class);
    private final Dpi dpi = Native.load("user32", Dpi.class);
    private final WinUser.WindowProc procedure = user::DefWindowProc;
    private final WinUser.MSG message = new WinUser.MSG();
    private final Owner owner;
    private final int width, height;
    private @Nullable HWND host, own;
    private Scaler scaler = Scaler.NONE;
    private long searchedAt;
    private boolean keyDown;

    Win32Window(int parent, int width, int height, Owner owner) {
        this.width = width;
        this.height = height;
        this.owner = owner;
        HWND named = new HWND(new Pointer(parent));
        host = parent != 0 && user.IsWindow(named) ? named : null;
        WinUser.WNDCLASSEX type = new WinUser.WNDCLASSEX();
        type.lpszClassName = CLASS_NAME;
        type.lpfnWndProc = procedure;
        user.RegisterClassEx(type);
        findPlace();
        // An earlier press is no request.
        user.GetAsyncKeyState(VK_F12);
    }

    /** Programs replace their windows without telling Glide, or open one only after the board's. */
    private void findPlace() {
        searchedAt = System.nanoTime();
        if (host == null || !user.IsWindowVisible(host)) {
            HWND found = largestOfProgram();
            host = found != null || host == null || !user.IsWindow(host) ? found : host;
        }
        if (host != null && !(owner.fullScreen() && isProgramsOwn(user.GetForegroundWindow()))) {
            closeOwn();
        } else if (own == null) {
            own = createOwn();
        }
    }

    private HWND createOwn() {
        boolean full = owner.fullScreen();
        int style = full ? WinUser.WS_POPUP : WinUser.WS_OVERLAPPEDWINDOW;
        RECT frame = new RECT();
        frame.right = full ? user.GetSystemMetrics(WinUser.SM_CXSCREEN) : width;
        frame.bottom = full ? user.GetSystemMetrics(WinUser.SM_CYSCREEN) : height;
        user.AdjustWindowRect(frame, new DWORD(style), new BOOL(false));
        HWND made = user.CreateWindowEx(
                WS_EX_NOACTIVATE | (full ? WS_EX_TOPMOST : 0),
                CLASS_NAME,
                "jglide",
                style,
                0,
                0,
                frame.right - frame.left,
                frame.bottom - frame.top,
                null,
                null,
                null,
                null);
        user.ShowWindow(made, WinUser.SW_SHOWNOACTIVATE);
        return made;
    }

    private boolean isProgramsOwn(@Nullable HWND window) {
        IntByReference id = new IntByReference();
        user.GetWindowThreadProcessId(window, id);
        return id.getValue() == owner.processId().getAsLong();
    }

    /** A console's window counts as its program's, but is not where that expects the picture. */
    private @Nullable HWND largestOfProgram() {
        List<HWND> windows = new ArrayList<>();
        user.EnumWindows(
                (window, _) -> {
                    if (isProgramsOwn(window)
                            && user.IsWindowVisible(window)
                            && !className(window).contains("Console")) {
                        windows.add(window);
                    }
                    return true;
                },
                null);
        return windows.stream()
                .filter(window -> Math.min(inside(window).right, inside(window).bottom) >= LEAST_HOST_SIDE)
                .max(Comparator.comparingInt(window -> inside(window).right * inside(window).bottom))
                .orElse(null);
    }

    private String className(HWND window) {
        char[] name = new char[256];
        return new String(name, 0, user.GetClassName(window, name, name.length));
    }

    private RECT inside(HWND window) {
        RECT area = new RECT();
        user.GetClientRect(window, area);
        return area;
    }

    @Override
    public boolean show(int[] pixels) {
        isStale();
        HWND target = own == null ? host : own;
        if (target == null) {
            return true;
        }
        // Windows enlarges an old program's window on a dense screen, and this thread must count pixels as that does.
        dpi.SetThreadDpiAwarenessContext(dpi.GetWindowDpiAwarenessContext(target));
        RECT area = inside(target);
        if (area.right > 0 && area.bottom > 0) {
            if (!scaler.fills(area.right, area.bottom)) {
                scaler = new Scaler(width, height, area.right, area.bottom, owner.fullScreen());
            }
            // A BITMAPINFOHEADER: rows from the top, one plane of 32 bits.
            int[] header = {HEADER_BYTES, area.right, -area.bottom, 32 << 16 | 1, 0, 0, 0, 0, 0, 0};
            HDC device = user.GetDC(target);
            gdi.SetDIBitsToDevice(
                    device, 0, 0, area.right, area.bottom, 0, 0, 0, area.bottom, scaler.scale(pixels), header, 0);
            user.ReleaseDC(target, device);
        }
        return true;
    }

    /** Another process's window gives no word when it has been painted over, so it always needs a frame again. */
    @Override
    public boolean isStale() {
        while (user.PeekMessage(message, null, 0, 0, PM_REMOVE)) {
            user.DispatchMessage(message);
        }
        Runnable capture = owner.captureKey();
        if (capture != null) {
            // Bit 15 says that the key is down, and bit 0 that it has been since the last look.
            boolean wasDown = keyDown;
            keyDown = user.GetAsyncKeyState(VK_F12) != 0;
            if (keyDown && !wasDown) {
                capture.run();
            }
        }
        if (own != null && !user.IsWindow(own)) {
            own = null;
            owner.end();
        } else if (System.nanoTime() - searchedAt > SEARCH_NANOS) {
            findPlace();
        }
        return true;
    }

    private void closeOwn() {
        if (own != null) {
            user.DestroyWindow(own);
            own = null;
        }
    }

    @Override
    public void close() {
        closeOwn();
        user.UnregisterClass(CLASS_NAME, null);
    }
}
