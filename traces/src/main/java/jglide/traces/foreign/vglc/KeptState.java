package jglide.traces.foreign.vglc;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import jglide.api.declaration.Effect;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.foreign.CaptureEntries;
import jglide.traces.play.ModeHistory;

/** VCThunder keeps the drawing state when a window is opened again. Glide resets it, so it is set anew. */
final class KeptState {
    private final Map<Integer, ModeHistory> slots = new HashMap<>();
    private final Map<Call, Invocation> tables = new EnumMap<>(Call.class);
    private ModeHistory modes = ModeHistory.DEFAULTS;
    private boolean opened;

    /** Follows the last entry of a buffer, and after a window's opening appends the calls that restore the state. */
    void follow(Call call, CaptureEntries entries) {
        if (call.draws()) {
            return;
        }
        Invocation made = Invocation.copyOf(entries.buffer(), entries.buffer().size() - 1);
        switch (call) {
            case grSstWinOpen -> {
                if (opened) {
                    tables.values().forEach(entries::add);
                    modes.calls().forEach(entries::add);
                } else {
                    modes = ModeHistory.DEFAULTS;
                    tables.clear();
                }
                opened = true;
            }
            case grGlideShutdown -> opened = false;
            case grGlideGetState -> slots.put(made.word("slot"), modes);
            case grGlideSetState -> modes = slots.getOrDefault(made.word("slot"), modes);
            case grFogTable, grGammaCorrectionValue -> tables.put(call, made);
            // These belong to the window.
            case grClipWindow, grSstOrigin, grRenderBuffer -> {}
            default -> {
                if (call.does(Effect.SET_STATE) && !call.does(Effect.SELECT_TEXTURE)) {
                    modes = modes.with(made, call.indexOf("tmu") < 0 ? 0 : made.word("tmu") & 1);
                }
            }
        }
    }
}
