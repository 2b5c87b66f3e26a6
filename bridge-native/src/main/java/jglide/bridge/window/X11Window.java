package jglide.bridge.window;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.platform.unix.X11;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A window on an X server. It is a child of the program's, and asks for no input, which so goes on to the program.
 * While the program has none, it stands alone and refuses the focus. So does a full screen, since a program whose own
 * window grew would draw for that size.
 */
final class X11Window implements Window {
    private static final Logger LOG = LoggerFactory.getLogger(X11Window.class);
    private static final int OPAQUE = 0xFF000000, EVENT_BYTES = 192;

    /** A program may open its window after the board's, or never, so the pause between searches grows. */
    private static final long FIRST_PAUSE_NANOS = MILLISECONDS.toNanos(100),
            LONGEST_PAUSE_NANOS = MILLISECONDS.toNanos(2000);

    // Fields, so that they live as long as Xlib may call them. A failed request shows in the next reply.
    private final X11.XErrorHandler ignoreErrors = (_, _) -> 0;
    private final Xlib.FailureHandler ignoreFailure = _ -> 0;
    private final Xlib.ExitHandler noteLoss = (_, _) -> lost = true;

    private final Xlib x;
    private final X11.Display server;
    private final Owner owner;
    private final ProgramWindows programWindows;
    private final @Nullable X11CaptureKey key;
    private final X11.XWindowAttributes attributes = new X11.XWindowAttributes();
    private final Memory event = new Memory(EVENT_BYTES);
    private final int width, height;

    /** The program's window, if it has one. */
    private X11.@Nullable Window host;

    private X11.Window window;
    private X11.GC context;
    private Scaler scaler = Scaler.NONE;
    private Memory image = new Memory(1);
    private long searchedAt = System.nanoTime(), pause = FIRST_PAUSE_NANOS;
    private boolean hostVisible, lost;

    private X11Window(Xlib x, X11.Display server, String display, int parent, int width, int height, Owner owner) {
        this.x = x;
        this.server = server;
        this.width = width;
        this.height = height;
        this.owner = owner;
        x.XSetErrorHandler(ignoreErrors);
        x.XSetIOErrorHandler(ignoreFailure);
        x.XSetIOErrorExitHandler(server, noteLoss, 0);
        programWindows = new ProgramWindows(x, server, display);
        Runnable capture = owner.captureKey();
        key = capture == null ? null : X11CaptureKey.watch(x, server, capture);
        X11.Window named = new X11.Window(Integer.toUnsignedLong(parent));
        boolean exists = parent != 0 && x.XGetWindowAttributes(server, named, attributes) != 0;
        // The named window may lie inside another, and a window manager knows only the outermost.
        host = exists && !owner.fullScreen()
                ? named
                : programWindows.largest(owner.processId().getAsLong());
        if (parent != 0 && !exists && host == null) {
            LOG.warn("the program passed no X11 window, so frames get their own; for SDL, set SDL_VIDEODRIVER=x11");
        }
        window = create();
        context = x.XCreateGC(server, window, new NativeLong(0), null);
    }

    /**
     * Opens a window, or returns null if that display is of no use.
     *
     * @param display the server's name, as in {@code DISPLAY}; empty for none
     * @param parent the id of the program's window, or 0
     */
    static @Nullable Window open(String display, int parent, int width, int height, Owner owner) {
        if (display.isEmpty()) {
            return null;
        }
        try {
            Xlib x = Native.load("X11", Xlib.class);
            X11.Display server = x.XOpenDisplay(display);
            if (server != null) {
                return new X11Window(x, server, display, parent, width, height, owner);
            }
            LOG.warn("frames are not shown: cannot open the display {}", display);
        } catch (LinkageError e) {
            LOG.warn("frames are not shown: that needs libX11 1.7 or later");
            LOG.debug("loading it failed", e);
        }
        return null;
    }

    private X11.Window create() {
        X11.Window root = x.XDefaultRootWindow(server), outer = outer();
        x.XGetWindowAttributes(server, root, attributes);
        int firstWidth = owner.fullScreen() ? attributes.width : Math.min(width, attributes.width);
        int firstHeight = owner.fullScreen() ? attributes.height : Math.min(height, attributes.height);
        X11.Window made =
                x.XCreateSimpleWindow(server, outer == null ? root : outer, 0, 0, firstWidth, firstHeight, 0, 0, 0);
        if (owner.fullScreen()) {
            askForFullScreen(made);
        }
        if (outer == null) {
            // An XWMHints in which only the input flag counts, and is off.
            x.XSetWMHints(server, made, new long[] {1, 0, 0, 0, 0, 0, 0});
            x.XStoreName(server, made, "jglide");
            x.XSetWMProtocols(server, made, new X11.Atom[] {x.XInternAtom(server, "WM_DELETE_WINDOW", false)}, 1);
        }
        x.XSelectInput(server, made, new NativeLong(X11.ExposureMask | X11.StructureNotifyMask));
        x.XMapWindow(server, made);
        hostVisible = host != null;
        scaler = Scaler.NONE;
        return made;
    }

    /** Returns the program's window if frames appear inside it. */
    private X11.@Nullable Window outer() {
        return owner.fullScreen() ? null : host;
    }

    /** A transient window stays above the program's, which has the focus, and gives way to others together with it. */
    private void askForFullScreen(X11.Window made) {
        setAtom(made, "_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN");
        setAtom(made, "_NET_WM_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_NORMAL");
        if (host != null) {
            x.XSetTransientForHint(server, made, host);
        }
    }

    private void setAtom(X11.Window made, String property, String value) {
        long[] atoms = {x.XInternAtom(server, value, false).longValue()};
        x.XChangeProperty(
                server, made, x.XInternAtom(server, property, false), X11.XA_ATOM, 32, X11.PropModeReplace, atoms, 1);
    }

    /** Programs replace their windows without telling Glide, as when they go to full screen. */
    private void moveTo(X11.@Nullable Window next) {
        x.XFreeGC(server, context);
        x.XDestroyWindow(server, window);
        host = next;
        window = create();
        context = x.XCreateGC(server, window, new NativeLong(0), null);
        pause = FIRST_PAUSE_NANOS;
    }

    @Override
    public boolean show(int[] pixels) {
        isStale();
        // Waiting for these replies also keeps frames from piling up at the server.
        hostVisible = host != null
                && x.XGetWindowAttributes(server, host, attributes) != 0
                && attributes.map_state == X11.IsViewable;
        if (x.XGetWindowAttributes(server, Objects.requireNonNullElse(outer(), window), attributes) == 0) {
            return !lost;
        }
        if (attributes.depth != 24 && attributes.depth != 32) {
            LOG.warn("frames are not shown: the window has {} bits of colour, not 24", attributes.depth);
            return false;
        }
        int fullWidth = attributes.width, fullHeight = attributes.height;
        if (!scaler.fills(fullWidth, fullHeight)) {
            scaler = new Scaler(width, height, fullWidth, fullHeight, owner.fullScreen());
            image.close();
            image = new Memory((long) Integer.BYTES * fullWidth * fullHeight);
            if (outer() != null) {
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
        x.XPutImage(server, window, context, header, 0, 0, 0, 0, fullWidth, fullHeight);
        // XDestroyImage would free the pixels too.
        x.XFree(header.getPointer());
        x.XFlush(server);
        return true;
    }

    @Override
    public boolean isStale() {
        boolean exposed = false, destroyed = false;
        while (!lost && x.XPending(server) > 0) {
            x.XNextEvent(server, event);
            switch (event.getInt(0)) {
                case X11.Expose -> exposed = true;
                case X11.DestroyNotify -> destroyed |= event.getLong(Xlib.EVENT_WINDOW) == window.longValue();
                // The one protocol that the window takes part in is its deletion.
                case X11.ClientMessage -> owner.end();
                default -> {
                    if (key != null) {
                        key.inspect(event);
                    }
                }
            }
        }
        if (!lost && (destroyed || !hostVisible && System.nanoTime() - searchedAt > pause)) {
            X11.Window found = programWindows.largest(owner.processId().getAsLong());
            searchedAt = System.nanoTime();
            pause = Math.min(2 * pause, LONGEST_PAUSE_NANOS);
            if (destroyed || found != null && !Objects.equals(found, host)) {
                moveTo(found);
                return true;
            }
        }
        return exposed || lost;
    }

    @Override
    public void close() {
        programWindows.close();
        x.XFreeGC(server, context);
        x.XCloseDisplay(server);
        image.close();
        event.close();
    }
}
