package jglide.voodoo.inspect;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.api.Profile;
import jglide.api.register.FbzMode;
import jglide.api.register.Pci;
import jglide.api.register.Register;
import jglide.voodoo.Host;
import jglide.voodoo.VoodooCard;
import jglide.voodoo.chip.Chip;
import jglide.voodoo.chip.ChipView;
import jglide.voodoo.driver.Driver;
import jglide.voodoo.raster.Acceleration;
import jglide.voodoo.raster.plan.DrawState;

/**
 * A software Voodoo 1 that can be looked into between any two calls. Drive it through {@link #glide}, or through its bus
 * as a {@link VoodooCard}. It draws on the caller's thread, and has at most one watch open at a time.
 */
public final class Inspector implements Device {
    private final Acceleration acceleration = Acceleration.automatic();
    private final Profile profile;
    private final Chip chip;
    private final ChipView view;
    private final Driver driver;
    private int stateBytes;

    /** Opens a card as it is at power-on, but for accepting writes to its {@code fbiInit} registers. */
    public Inspector(Board board, Profile profile) {
        this.profile = profile;
        chip = new Chip(new DeviceOptions(board, profile, 1), new Host() {}, acceleration);
        chip.writeConfig(Pci.INIT_ENABLE, Pci.ALLOW_WRITES, Integer.BYTES);
        view = chip.view(profile);
        driver = new Driver(chip, board);
    }

    @Override
    public Glide glide() {
        return driver;
    }

    @Override
    public Display display() {
        return chip.display();
    }

    /** Writes a word to the card's bus. */
    public void write32(int address, int value) {
        chip.write32(address, value);
    }

    /** Writes 16 bits to the card's bus. */
    public void write16(int address, int value) {
        chip.write16(address, value);
    }

    /** Returns the buffer that triangles now go to. */
    public ColorBuffer drawBuffer() {
        return FbzMode.DRAW_BUFFER.get(view.register(Register.FBZ_MODE)) == ChipView.FRONT
                ? ColorBuffer.FRONT
                : ColorBuffer.BACK;
    }

    /** Returns a copy of a colour buffer, with the depth or alpha buffer. */
    public Picture picture(ColorBuffer buffer) {
        Display display = display();
        int size = display.width() * display.height();
        Picture picture = new Picture(
                display.width(),
                display.height(),
                buffer,
                FbzMode.ALPHA_PLANES.isSet(view.register(Register.FBZ_MODE)),
                new short[size],
                new short[size]);
        show(buffer, shown -> shown.readColor(picture.color()));
        display.readAux(picture.aux());
        return picture;
    }

    /** Lets a reader, which must not draw, see the display as if it showed a given buffer. */
    public void show(ColorBuffer buffer, Consumer<Display> reader) {
        if (buffer == ColorBuffer.FRONT) {
            reader.accept(display());
        } else {
            view.asIfSwapped(() -> reader.accept(display()));
        }
    }

    /** Returns what a pixel holds. Row 0 is the top of the picture, whatever the origin. */
    public PixelValue pixel(ColorBuffer buffer, int x, int y) {
        requirePixel(x, y);
        chip.finish();
        return PixelValue.read(view, buffer, x, y);
    }

    /** Returns the registers, and what they mean. */
    public CardState state() {
        return new CardState(GlideTerms.of(view, driver), Formulas.of(view), RegisterTable.of(view));
    }

    /** Returns the texture that each TMU has selected. */
    public List<Texture> textures() {
        return IntStream.range(0, view.tmus())
                .mapToObj(tmu -> Textures.of(view, tmu))
                .toList();
    }

    /** Returns the fog table's 64 densities. */
    public List<Integer> fogTable() {
        return IntStream.range(0, DrawState.FOG_ENTRIES)
                .mapToObj(i -> view.register(Register.FOG_TABLE + i / 2) >> 16 * (i % 2) + 8 & 255)
                .toList();
    }

    /** Starts to note all that covers a pixel. Row 0 is the top of the picture, whatever the origin. */
    public PixelWatch watchPixel(int x, int y) {
        return new PixelWatch(view, acceleration, profile, x, y);
    }

    /** Starts to note the triangles that reach the chip, with the planes of the first few. */
    public TriangleWatch watchTriangles(int withPlanes) {
        return new TriangleWatch(view, withPlanes);
    }

    /** Starts to count, for each pixel, the triangles that cover it and those that fail the depth test there. */
    public CoverageWatch watchCoverage() {
        return new CoverageWatch(view, acceleration, display());
    }

    /** Returns the whole state, unpacked and so quickly. Its layout is fixed but for the end, and is not for keeping. */
    public byte[] snapshot() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(stateBytes);
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            chip.save(out);
            driver.save(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        stateBytes = bytes.size();
        return bytes.toByteArray();
    }

    /** Continues from a {@link #snapshot} of the same board. */
    public void restore(byte[] snapshot) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(snapshot))) {
            chip.restore(in);
            driver.restore(in);
        } catch (IOException e) {
            throw new IllegalArgumentException("not a snapshot of this board", e);
        }
    }

    @Override
    public void warmUp() {
        chip.warmUp();
    }

    @Override
    public void close() {
        driver.retire();
        chip.close();
    }

    private void requirePixel(int x, int y) {
        Display display = display();
        if (x < 0 || y < 0 || x >= display.width() || y >= display.height()) {
            throw new IllegalArgumentException("there is no pixel " + x + "," + y + " in a picture of "
                    + display.width() + " x " + display.height());
        }
    }
}
