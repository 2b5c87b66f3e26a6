package jglide.traces.edit;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jglide.api.Display;
import jglide.api.constants.Buffer;
import jglide.api.constants.DitherMode;
import jglide.api.constants.LfbSourceFormat;
import jglide.api.declaration.Effect;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.TraceBuffer;
import jglide.traces.codec.Limits;
import jglide.traces.play.ModeHistory;

/** The calls that take a new board to where a trace was between two frames. */
final class Prologue {
    /** The parts that are left out unless the frames depend on them. */
    enum Part {
        FRONT_BUFFER,
        BACK_BUFFER,
        AUX_BUFFER,
        UNSELECTED_TEXTURES
    }

    /** The slot that holds a new window's state: the last that a trace may have. */
    private static final int SPARE_SLOT = Limits.SLOTS - 1;

    private final History.Moment moment;
    private final short[] front, back, aux;
    private final int width;
    private final Set<Invocation> selections = new HashSet<>();
    private final Set<Integer> restoredSlots = new HashSet<>();

    /** Takes the display just after a swap, and the pixels that it showed just before. */
    Prologue(History.Moment moment, Display display, short[] back) {
        this.moment = moment;
        this.back = back;
        width = display.width();
        front = new short[back.length];
        aux = new short[back.length];
        display.readColor(front);
        display.readAux(aux);
        moment.settings().calls().forEach(this::precede);
    }

    /** Takes note of what a later call needs. */
    void precede(Invocation later) {
        if (later.call().does(Effect.SELECT_TEXTURE)) {
            selections.add(later);
        } else if (later.call() == Call.grGlideSetState && restoredSlots.add(later.word(0))) {
            moment.slots()
                    .getOrDefault(later.word(0), ModeHistory.DEFAULTS)
                    .calls()
                    .forEach(this::precede);
        }
    }

    /** Returns how many earlier draw calls there are to repeat. */
    int draws() {
        return moment.draws().size();
    }

    /** Returns the calls, with some parts and with the last few draw calls repeated unseen. */
    TraceBuffer calls(Set<Part> parts, int draws) {
        TraceBuffer out = new TraceBuffer();
        append(moment.opening(), out);
        if (moment.opening().stream().noneMatch(call -> call.call() == Call.grSstWinOpen)) {
            return out;
        }
        writeBuffers(parts, out);
        append(moment.loads().calls(parts.contains(Part.UNSELECTED_TEXTURES) ? null : selections), out);
        List<List<Invocation>> detours = detours(draws);
        if (!detours.isEmpty()) {
            Invocation.of(Call.grGlideGetState, SPARE_SLOT).appendTo(out);
        }
        for (List<Invocation> detour : detours) {
            append(detour, out);
            Invocation.of(Call.grGlideSetState, SPARE_SLOT).appendTo(out);
        }
        append(moment.settings().calls(), out);
        append(moment.locks(), out);
        return out;
    }

    /** Returns the runs of calls that each need another state than the last: to fill a slot, or the triangle registers. */
    private List<List<Invocation>> detours(int draws) {
        List<List<Invocation>> detours = new ArrayList<>();
        moment.slots().forEach((slot, settings) -> {
            if (restoredSlots.contains(slot)) {
                detours.add(settings.calls());
                detours.getLast().add(Invocation.of(Call.grGlideGetState, slot));
            }
        });
        for (History.Draw draw : moment.draws().subList(draws() - draws, draws())) {
            detours.add(draw.settings().calls());
            detours.getLast()
                    .addAll(List.of(
                            Invocation.of(Call.grColorMask), Invocation.of(Call.grDepthMask), draw.invocation()));
        }
        return detours;
    }

    private void writeBuffers(Set<Part> parts, TraceBuffer out) {
        if (Collections.disjoint(parts, EnumSet.range(Part.FRONT_BUFFER, Part.AUX_BUFFER))) {
            return;
        }
        Invocation.of(Call.grDitherMode, DitherMode.GR_DITHER_DISABLE.value()).appendTo(out);
        if (parts.contains(Part.FRONT_BUFFER)) {
            write(front, Buffer.GR_BUFFER_FRONTBUFFER, LfbSourceFormat.GR_LFB_SRC_FMT_565, out);
        }
        if (parts.contains(Part.BACK_BUFFER)) {
            write(back, Buffer.GR_BUFFER_BACKBUFFER, LfbSourceFormat.GR_LFB_SRC_FMT_565, out);
        }
        if (parts.contains(Part.AUX_BUFFER)) {
            write(aux, Buffer.GR_BUFFER_AUXBUFFER, LfbSourceFormat.GR_LFB_SRC_FMT_ZA16, out);
        }
        Invocation.of(Call.grDitherMode, DitherMode.GR_DITHER_4x4.value()).appendTo(out);
    }

    private void write(short[] pixels, Buffer buffer, LfbSourceFormat format, TraceBuffer out) {
        ByteBuffer data = ByteBuffer.allocate(Short.BYTES * pixels.length).order(ByteOrder.LITTLE_ENDIAN);
        data.asShortBuffer().put(pixels);
        int[] words = {
            buffer.value(),
            0,
            0,
            format.value(),
            width,
            pixels.length / width,
            Short.BYTES * width,
            out.store(data.array())
        };
        int entry = out.addCall(Call.grLfbWriteRegion, 0);
        for (int index = 0; index < words.length; index++) {
            out.setWord(entry, index, words[index]);
        }
    }

    private static void append(List<Invocation> calls, TraceBuffer out) {
        calls.forEach(call -> call.appendTo(out));
    }
}
