package jglide.bridge.window;

import com.sun.jna.Callback;
import com.sun.jna.Pointer;
import com.sun.jna.platform.unix.X11;

/** The functions of libX11 that JNA's own binding lacks. */
interface Xlib extends X11 {
    /** The offset of the window in an {@code XEvent}. */
    int EVENT_WINDOW = 32;

    /** What is called, in place of {@code exit}, when the server is gone. */
    interface ExitHandler extends Callback {
        void apply(Pointer display, Pointer data);
    }

    /** What is called first. The default one exits too. */
    interface FailureHandler extends Callback {
        int apply(Pointer display);
    }

    void XSetIOErrorExitHandler(Display display, ExitHandler handler, long data);

    void XSetIOErrorHandler(FailureHandler handler);

    int XStoreName(Display display, X11.Window window, String name);

    int XSetWMHints(Display display, X11.Window window, long[] hints);

    int XSetTransientForHint(Display display, X11.Window window, X11.Window owner);

    int XChangeProperty(
            Display display, X11.Window window, Atom property, Atom type, int bits, int mode, long[] values, int count);

    boolean XQueryExtension(Display display, String name, int[] code, int[] firstEvent, int[] firstError);

    int XNextEvent(Display display, Pointer event);

    boolean XGetEventData(Display display, Pointer event);

    void XFreeEventData(Display display, Pointer event);
}
