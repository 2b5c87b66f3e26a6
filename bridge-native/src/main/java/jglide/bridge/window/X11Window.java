package jglide.bridge.window;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.platform.unix.X11;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A window on an X server. As a child of the program's it asks for no input, which so goes on to the program. */
public final class X11Window implements Window {
    private static final Logger LOG = LoggerFactory.getLogger(X11Window.class);
    private static final int OPAQUE = 0xFF000000;

    // Fields, so that they live as long as Xlib may call them. A failed request shows in the next reply.
    private final X11.XErrorHandler ignoreErrors = (_, _) -> 0;
    private final Xlib.FailureHandler ignoreFailure = _ -> 0;
    private final Xlib.ExitHandler noteLoss = (_, _) -> lost = true;

    private final Xlib x;
    private final X11.Display server;
    private final X11.Window window;

    /** The window whose size the picture follows: the program's, or else this one. */
    private final X11.Window frame;

    private final X11.GC pen;
    private final X11.XWindowAttributes attributes = new X11.XWindowAttributes();
    private final X11.XEvent event = new X11.XEvent();
    private final Runnable onClose;
    private final int width, height;
    private Scaler scaler = new Scaler(0, 0, 0, 0);
    private Memory image = new Memory(1);
    private boolean lost;

    private X11Window(Xlib x, X11.Display server, int parent, int width, int height, Runnable onClose) {
        this.x = x;
        this.server = server;
        this.width = width;
        this.height = height;
        this.onClose = onClose;
        x.XSetErrorHandler(ignoreErrors);
        x.XSetIOErrorHandler(ignoreFailure);
        x.XSetIOErrorExitHandler(server, noteLoss, 0);
        X11.Window programs = new X11.Window(Integer.toUnsignedLong(parent));
        boolean embedded = parent != 0 && x.XGetWindowAttributes(server, programs, attributes) != 0;
        if (parent != 0 && !embedded) {
            LOG.warn("the program passed no X11 window, so frames get their own; for SDL, set SDL_VIDEODRIVER=x11");
        }
        window = x.XCreateSimpleWindow(
                server, embedded ? programs : x.XDefaultRootWindow(server), 0, 0, width, height, 0, 0, 0);
        frame = embedded ? programs : window;
        if (!embedded) {
            x.XStoreName(server, window, "jglide");
            x.XSetWMProtocols(server, window, new X11.Atom[] {x.XInternAtom(server, "WM_DELETE_WINDOW", false)}, 1);
        }
        x.XSelectInput(server, window, new NativeLong(X11.ExposureMask));
        x.XMapWindow(server, window);
        pen = x.XCreateGC(server, window, new NativeLong(0), null);
    }

    /**
     * Opens a window, or returns null if that display is of no use.
     *
     * @param display the server's name, as in {@code DISPLAY}; empty for none
     * @param parent the id of the program's window, or 0
     * @param onClose what to do when the user closes a window that is not inside the program's
     */
    public static @Nullable Window open(String display, int parent, int width, int height, Runnable onClose) {
        if (display.isEmpty()) {
            return null;
        }
        try {
            Xlib x = Native.load("X11", Xlib.class);
            X11.Display server = x.XOpenDisplay(display);
            if (server != null) {
                return new X11Window(x, server, parent, width, height, onClose);
            }
            LOG.warn("frames are not shown: cannot open the display {}", display);
        } catch (LinkageError e) {
            LOG.warn("frames are not shown: that needs libX11 1.7 or later");
            LOG.debug("loading it failed", e);
        }
        return null;
    }

    @Override
    public boolean show(int[] pixels) {
        isStale();
        // Waiting for this reply also keeps frames from piling up at the server.
        if (x.XGetWindowAttributes(server, frame, attributes) == 0 || lost) {
            return false;
        }
        if (attributes.depth != 24 && attributes.depth != 32) {
            LOG.warn("frames are not shown: the window has {} bits of colour, not 24", attributes.depth);
            return false;
        }
        int fullWidth = attributes.width, fullHeight = attributes.height;
        if (!scaler.fills(fullWidth, fullHeight)) {
            scaler = new Scaler(width, height, fullWidth, fullHeight);
            image.close();
            image = new Memory((long) Integer.BYTES * fullWidth * fullHeight);
            if (!frame.equals(window)) {
                x.XResizeWindow(server, window, fullWidth, fullHeight);
            }
        }
        int[] scaled = scaler.scale(pixels);
        if (attributes.depth == 32) {
            Arrays.setAll(scaled, i -> scaled[i] | OPAQUE);
        }
        image.write(0, scaled, 0, scaled.length);
        X11.XImage header = x.XCreateImage(
                server, attributes.visual, attributes.depth, X11.ZPixmap, 0, image, fullWidth, fullHeight, 32, 0);
        x.XPutImage(server, window, pen, header, 0, 0, 0, 0, fullWidth, fullHeight);
        // XDestroyImage would free the pixels too.
        x.XFree(header.getPointer());
        x.XFlush(server);
        return true;
    }

    @Override
    public boolean isStale() {
        boolean exposed = false;
        while (!lost && x.XPending(server) > 0) {
            x.XNextEvent(server, event);
            exposed |= event.type == X11.Expose;
            // The one protocol that the window takes part in is its deletion.
            if (event.type == X11.ClientMessage) {
                onClose.run();
            }
        }
        return exposed || lost;
    }

    @Override
    public void close() {
        x.XFreeGC(server, pen);
        x.XCloseDisplay(server);
        image.close();
    }
}
