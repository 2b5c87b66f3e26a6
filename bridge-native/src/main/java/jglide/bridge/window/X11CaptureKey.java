package jglide.bridge.window;

import com.sun.jna.Library;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.platform.unix.X11;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Watches F12 through XInput's raw events, which take nothing from the program and come even if it grabs the keyboard. */
final class X11CaptureKey {
    /** The functions of libXi. */
    interface Xi extends Library {
        int XIQueryVersion(X11.Display display, int[] major, int[] minor);

        int XISelectEvents(X11.Display display, X11.Window window, Pointer masks, int count);
    }

    private static final int F12 = 0xFFC9, GENERIC_EVENT = 35, RAW_KEY_PRESS = 13, ALL_MASTER_DEVICES = 1;

    /** libX11 calls into libXi, which must so outlive JNA's object for it. */
    private static final int RTLD_NOW_NODELETE = 0x1002;

    /** The offsets of an {@code XGenericEventCookie}'s data, and of an {@code XIRawEvent}'s key. */
    private static final int COOKIE_DATA = 48, RAW_DETAIL = 56;

    private final Xlib x;
    private final X11.Display server;
    private final Runnable action;
    private final int keyCode;

    private X11CaptureKey(Xlib x, X11.Display server, Runnable action) {
        this.x = x;
        this.server = server;
        this.action = action;
        keyCode = Byte.toUnsignedInt(x.XKeysymToKeycode(server, new X11.KeySym(F12)));
    }

    /** Returns null, and says why, if the key cannot be watched. */
    static @Nullable X11CaptureKey watch(Xlib x, X11.Display server, Runnable action) {
        // An XIEventMask: the device, the length of the bits, and a pointer to them, which here follow it.
        try (Memory mask = new Memory(20)) {
            Xi xi = Native.load("Xi", Xi.class, Map.of(Library.OPTION_OPEN_FLAGS, RTLD_NOW_NODELETE));
            mask.write(0, new int[] {ALL_MASTER_DEVICES, Integer.BYTES, 0, 0, 1 << RAW_KEY_PRESS}, 0, 5);
            mask.setPointer(8, mask.share(16));
            if (xi.XIQueryVersion(server, new int[] {2}, new int[] {1}) == X11.Success) {
                xi.XISelectEvents(server, x.XDefaultRootWindow(server), mask, 1);
                return new X11CaptureKey(x, server, action);
            }
        } catch (UnsatisfiedLinkError e) {
            LoggerFactory.getLogger(X11CaptureKey.class).debug("loading libXi failed", e);
        }
        LoggerFactory.getLogger(X11CaptureKey.class).warn("F12 does not capture: that needs libXi and XInput 2.1");
        return null;
    }

    /** Runs the action if an event is a press of the key. Raw key presses are the only generic events asked for. */
    void inspect(Pointer event) {
        if (event.getInt(0) == GENERIC_EVENT && x.XGetEventData(server, event)) {
            if (event.getPointer(COOKIE_DATA).getInt(RAW_DETAIL) == keyCode) {
                action.run();
            }
            x.XFreeEventData(server, event);
        }
    }
}
