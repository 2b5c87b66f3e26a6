package jglide.traces.foreign;

import java.util.regex.Pattern;
import jglide.traces.Call;
import jglide.traces.codec.Malformed;
import jglide.traces.codec.TracedCalls;
import org.jspecify.annotations.Nullable;

/** What the names of functions in a capture mean. */
public final class FunctionNames {
    /** Functions that leave every frame as it is, and apitrace's marks. */
    private static final Pattern IDLE = Pattern.compile("Glide2X|malloc|free|grErrorSetCallback|grSstVidMode"
            + "|gu(3df.*|Endian.*|Movie.*|EncodeRLE16|FbReadRegion|TexGetMipMapInfo|TexCreateColorMipMap)");

    private static final Pattern GLIDE = Pattern.compile("g[ru][A-Z].*|ConvertAndDownloadRle");

    private enum OtherApi {
        GLIDE_1("Glide 2.11 or older (glide.dll)", "Glide1X|grSstOpen|grLfbBegin"),
        GLIDE_3("Glide 3", "Glide3X|gr(Get|GetString|GetProcAddress|VertexLayout|CoordinateSpace|DrawVertexArray.*)"),
        OPENGL("OpenGL", "(gl|wgl|egl|CGL)[A-Z].*"),
        DIRECTDRAW("DirectDraw", "I?DirectDraw.*"),
        DIRECT3D("Direct3D", "I?(Direct3D|D3D|DXGI).*|CreateDXGI.*");
        final String title, names;

        OtherApi(String title, String names) {
            this.title = title;
            this.names = names;
        }
    }

    private FunctionNames() {}

    /** Returns the call of this name, or null if jglide has none. */
    public static @Nullable Call call(String name, int parameters) throws Malformed {
        Call call = named(name);
        if (call != null && call.parameters().size() != parameters) {
            throw new Malformed("this is not a trace of Glide 2, whose " + name + " has "
                    + call.parameters().size() + " parameters and not " + parameters);
        }
        return call;
    }

    /** No library has a function for stores through a lock's pointer. */
    private static @Nullable Call named(String name) {
        Call call = TracedCalls.named(name);
        return call == Call.lfbStore ? null : call;
    }

    public static boolean isIdle(String name) {
        return IDLE.matcher(name).matches();
    }

    /** Refuses a function of another API, and names that API. */
    public static void requireGlide2(String name) throws Malformed {
        if (named(name) != null || isIdle(name)) {
            return;
        }
        for (OtherApi api : OtherApi.values()) {
            if (name.matches(api.names)) {
                throw new Malformed("this is a trace of " + api.title + "; jglide plays Glide 2");
            }
        }
        if (!GLIDE.matcher(name).matches()) {
            throw new Malformed("this is not a trace of Glide 2: it calls " + Malformed.quote(name));
        }
    }
}
