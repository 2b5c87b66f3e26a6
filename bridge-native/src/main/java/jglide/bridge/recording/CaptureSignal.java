package jglide.bridge.recording;

import com.sun.jna.Platform;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** SIGUSR1, by which a user or a script asks this process for a capture. Windows has no such signal. */
public final class CaptureSignal {
    private CaptureSignal() {}

    /** Has the signal run an action. It goes by reflection, since javac warns of {@code sun.misc} whatever it is told. */
    public static void handle(Runnable action) {
        if (Platform.isWindows()) {
            return;
        }
        try {
            Class<?> signal = Class.forName("sun.misc.Signal"), handler = Class.forName("sun.misc.SignalHandler");
            MethodHandle run = MethodHandles.publicLookup()
                    .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
                    .bindTo(action);
            Object proxy =
                    MethodHandleProxies.asInterfaceInstance(handler, MethodHandles.dropArguments(run, 0, signal));
            signal.getMethod("handle", signal, handler)
                    .invoke(null, signal.getConstructor(String.class).newInstance("USR1"), proxy);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot handle SIGUSR1", e);
        }
    }

    /** Returns how to ask this process for a capture. */
    public static String instructions() {
        String signal = ", or run: kill -USR1 " + ProcessHandle.current().pid();
        return "to capture, press F12 in a Glide program's window" + (Platform.isWindows() ? "" : signal);
    }
}
