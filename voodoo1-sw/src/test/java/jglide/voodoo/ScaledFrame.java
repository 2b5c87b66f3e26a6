package jglide.voodoo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import jglide.api.Display;

/** One buffer of a scaled device: as the card has it, and as the display shows it. */
final class ScaledFrame {
    final int[] card, scaled;
    private final int width, scale;

    private ScaledFrame(Display display, BiConsumer<Display, short[]> reader) {
        card = read(display.unscaled(), reader);
        scaled = read(display, reader);
        width = display.width();
        scale = width / display.unscaled().width();
    }

    /** Swaps, and takes the frame. */
    static ScaledFrame shown(GlideRig rig) {
        rig.glide.grBufferSwap(0);
        assertThat(rig.errors).isEmpty();
        return color(rig.device.display());
    }

    static ScaledFrame color(Display display) {
        return new ScaledFrame(display, Display::readColor);
    }

    static ScaledFrame aux(Display display) {
        return new ScaledFrame(display, Display::readAux);
    }

    private static int[] read(Display display, BiConsumer<Display, short[]> reader) {
        short[] pixels = new short[display.width() * display.height()];
        reader.accept(display, pixels);
        return IntStream.range(0, pixels.length).map(i -> pixels[i] & 0xFFFF).toArray();
    }

    static int[] distinct(int[] pixels) {
        return Arrays.stream(pixels).distinct().sorted().toArray();
    }

    static long lit(int[] pixels) {
        return Arrays.stream(pixels).filter(pixel -> pixel != 0).count();
    }

    /** Returns how many scaled pixels differ from the card's pixel that they lie in. */
    long detail() {
        return IntStream.range(0, scaled.length)
                .filter(i -> scaled[i] != card[i / width / scale * (width / scale) + i % width / scale])
                .count();
    }

    /** Asserts that something is drawn, and that each of the card's pixels is a plain block. */
    void assertBlocks() {
        assertThat(distinct(card)).as("values on the card").hasSizeGreaterThan(1);
        assertThat(detail()).as("pixels unlike their block").isZero();
    }
}
