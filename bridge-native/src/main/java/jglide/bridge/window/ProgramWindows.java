package jglide.bridge.window;

import com.sun.jna.Library;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import com.sun.jna.platform.unix.X11;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.NativeLongByReference;
import com.sun.jna.ptr.PointerByReference;
import java.util.Comparator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the X11 windows of a process. OpenGL drivers name none to Glide, since the card had a monitor of its own. */
final class ProgramWindows implements AutoCloseable {
    /** What is needed of libxcb, on which libX11 rests, to send a request that neither has a function for. */
    interface Xcb extends Library {
        Pointer xcb_connect(String display, @Nullable Pointer screen);

        int xcb_send_request(Pointer connection, int flags, Pointer parts, Pointer request);

        @Nullable
        Pointer xcb_wait_for_reply(Pointer connection, int sequence, @Nullable Pointer error);

        void xcb_disconnect(Pointer connection);
    }

    /** Window managers put this many windows at most between a program's and the root. */
    private static final int MOST_FRAMES = 3;

    private record Found(X11.Window window, long area) {}

    private final Xlib x;
    private final X11.Display server;
    private final Xcb xcb = Native.load("xcb", Xcb.class);
    private final Pointer connection;

    /** The code of the X-Resource extension, or 0. */
    private final int[] resourceExtension = {0};

    ProgramWindows(Xlib x, X11.Display server, String display) {
        this.x = x;
        this.server = server;
        connection = xcb.xcb_connect(display, null);
        x.XQueryExtension(server, "X-Resource", resourceExtension, new int[1], new int[1]);
    }

    /** Returns the largest visible window of a process, or null. */
    X11.@Nullable Window largest(long processId) {
        return below(x.XDefaultRootWindow(server), processId, 0)
                .max(Comparator.comparingLong(Found::area))
                .map(Found::window)
                .orElse(null);
    }

    private Stream<Found> below(X11.Window parent, long processId, int frames) {
        return children(parent).mapToObj(X11.Window::new).flatMap(window -> {
            X11.XWindowAttributes attributes = new X11.XWindowAttributes();
            if (x.XGetWindowAttributes(server, window, attributes) == 0
                    || attributes.map_state != X11.IsViewable
                    || attributes.c_class != X11.InputOutput
                    || Math.min(attributes.width, attributes.height) < Window.LEAST_HOST_SIDE) {
                return Stream.empty();
            }
            if (creator(window) == processId || declaredOwner(window) == processId) {
                return Stream.of(new Found(window, (long) attributes.width * attributes.height));
            }
            return frames < MOST_FRAMES ? below(window, processId, frames + 1) : Stream.empty();
        });
    }

    private LongStream children(X11.Window parent) {
        PointerByReference list = new PointerByReference();
        IntByReference count = new IntByReference();
        if (x.XQueryTree(server, parent, new X11.WindowByReference(), new X11.WindowByReference(), list, count) == 0
                || count.getValue() == 0) {
            return LongStream.empty();
        }
        long[] ids = list.getValue().getLongArray(0, count.getValue());
        x.XFree(list.getValue());
        return LongStream.of(ids);
    }

    /** Returns the {@code _NET_WM_PID} that toolkits set, or -1. It holds even where the server sees other process ids. */
    private long declaredOwner(X11.Window window) {
        PointerByReference value = new PointerByReference();
        NativeLongByReference count = new NativeLongByReference();
        IntByReference bits = new IntByReference();
        int failure = x.XGetWindowProperty(
                server,
                window,
                x.XInternAtom(server, "_NET_WM_PID", false),
                new NativeLong(0),
                new NativeLong(1),
                false,
                X11.XA_CARDINAL,
                new X11.AtomByReference(),
                bits,
                count,
                new NativeLongByReference(),
                value);
        if (failure != 0 || value.getValue() == null) {
            return -1;
        }
        long id = bits.getValue() == Integer.SIZE && count.getValue().longValue() == 1
                ? value.getValue().getLong(0)
                : -1;
        x.XFree(value.getValue());
        return id;
    }

    /** Asks the server which process made a window, by X-Resource's QueryClientIds. Returns -1 if it cannot tell. */
    private long creator(X11.Window window) {
        if (resourceExtension[0] == 0) {
            return -1;
        }
        int queryClientIds = 4, processIdMask = 2, checked = 1;
        try (Memory request = new Memory(16);
                Memory parts = new Memory(48);
                Memory description = new Memory(24)) {
            request.write(0, new int[] {queryClientIds << 8, 1, window.intValue(), processIdMask}, 0, 4);
            // The third of three iovecs; xcb uses the two before it.
            parts.write(32, new long[] {Pointer.nativeValue(request), request.size()}, 0, 2);
            // An xcb_protocol_request_t: one part, no extension to look up, the code, and a reply.
            description.write(0, new long[] {1, 0, resourceExtension[0]}, 0, 3);
            Pointer reply = xcb.xcb_wait_for_reply(
                    connection, xcb.xcb_send_request(connection, checked, parts.share(32), description), null);
            if (reply == null) {
                return -1;
            }
            // The number of ids is at byte 8, and the first one's value at byte 44.
            long id = reply.getInt(8) > 0 ? reply.getInt(44) : -1;
            Native.free(Pointer.nativeValue(reply));
            return id;
        }
    }

    @Override
    public void close() {
        xcb.xcb_disconnect(connection);
    }
}
