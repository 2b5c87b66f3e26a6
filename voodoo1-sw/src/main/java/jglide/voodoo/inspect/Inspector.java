package jglide.voodoo.inspect;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import jglide.api.Board;
import jglide.api.Card;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.api.Profile;
import jglide.api.register.FbzMode;
import jglide.api.register.Pci;
import jglide.api.register.Register;
import jglide.api.register.TextureMode;
import jglide.voodoo.Host;
import jglide.voodoo.VoodooCard;
import jglide.voodoo.chip.Chip;
import jglide.voodoo.chip.ChipView;
import jglide.voodoo.driver.Driver;

/**
 * A software Voodoo 1 that can be looked into between any two calls. Drive it through {@link #glide}, or through
 * {@link #card}. It draws on the caller's thread, and has at most one watch open at a time.
 */
public final class Inspector implements Device {
    private final DeviceOptions options;
    private final Chip chip;
    private final ChipView view;
    private final Driver driver;
    private final Card card;
    private final ActivityLog log;
    private int stateBytes;

    /** Opens a card as it is at power-on, but for accepting writes to its {@code fbiInit} registers. */
    public Inspector(Board board, Profile profile) {
        this(new DeviceOptions(board, profile, 1));
    }

    /** Opens a card that may draw on several threads, to reach a {@link #snapshot} sooner. It then allows no watch. */
    public Inspector(DeviceOptions options) {
        this.options = options;
        chip = new Chip(options, new SwapListener());
        chip.writeConfig(Pci.INIT_ENABLE, Pci.ALLOW_WRITES, Integer.BYTES);
        view = chip.view(options.profile());
        card = new VoodooCard(chip, options.board());
        log = new ActivityLog(view);
        view.watchAlways(log);
        driver = new Driver(chip, options.board());
    }

    @Override
    public Glide glide() {
        return driver;
    }

    @Override
    public Display display() {
        return chip.display();
    }

    /** Returns the same card as a PCI device. */
    public Card card() {
        return card;
    }

    /** Returns the buffer that was last drawn to, or after a swap the one that triangles now go to. */
    public ColorBuffer activeBuffer() {
        view.flushWrites();
        ColorBuffer last = log.lastBuffer;
        return last != null ? last : ColorBuffer.of(FbzMode.DRAW_BUFFER.get(view.register(Register.FBZ_MODE)));
    }

    /** Returns a copy of a colour buffer, with the depth or alpha buffer. */
    public Picture picture(ColorBuffer buffer) {
        Display display = display();
        int size = display.width() * display.height();
        Picture picture = new Picture(
                display.width(), display.height(), buffer, auxHoldsAlpha(), new short[size], new short[size]);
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

    /** Returns whether the auxiliary buffer holds alpha rather than depth. */
    public boolean auxHoldsAlpha() {
        return log.auxHoldsAlpha || FbzMode.ALPHA_PLANES.isSet(view.register(Register.FBZ_MODE));
    }

    /** Returns the registers, and what they mean. */
    public CardState state() {
        return new CardState(glideState(), Formulas.of(view), RegisterTable.of(view));
    }

    /** Returns the {@linkplain CardState#glide part of the state} that is in Glide's terms. */
    public List<CardState.Setting> glideState() {
        return GlideTerms.of(view, driver, tmus());
    }

    /** Returns a hash of the {@link #state}, which is quick enough to take after every call. */
    public long stateHash() {
        long hash =
                RegisterTable.mix(RegisterTable.hash(view), driver.cullMode().value());
        for (int tmu = 0; tmu < view.tmus(); tmu++) {
            int format = TextureMode.FORMAT.get(view.register(tmu, Register.TEXTURE_MODE));
            hash = RegisterTable.mix(hash, Arrays.hashCode(view.colorTable(tmu, format)));
        }
        return RegisterTable.mix(hash, driver.vertexHints());
    }

    /** Returns what each TMU holds. */
    public List<TextureUnitView> tmus() {
        return IntStream.range(0, view.tmus())
                .mapToObj(tmu -> new TextureUnitView(view, tmu, log.catalogs.get(tmu)))
                .toList();
    }

    /** Returns the fog table's 64 densities. */
    public List<Integer> fogTable() {
        return GlideTerms.fogTable(view);
    }

    /** Sets the number that textures downloaded from now on are {@linkplain MipMap#loadedBy marked with}. */
    public void label(long number) {
        log.label = number;
    }

    /** Returns what the card has done since this was last called. */
    public Work takeWork() {
        view.flushWrites();
        return log.take();
    }

    /** Returns a count of the pixels that have been written. It wraps at 32 bits, so only differences mean anything. */
    public int pixelsWritten() {
        return view.pixelsWritten();
    }

    /** Starts to note all that covers a pixel. Row 0 is the top of the picture, whatever the origin. */
    public PixelWatch watchPixel(int x, int y) {
        return new PixelWatch(viewToWatch(), x, y);
    }

    /** Starts to note the triangles that reach the chip, with the planes of the first few. */
    public TriangleWatch watchTriangles(int withPlanes) {
        return new TriangleWatch(viewToWatch(), withPlanes);
    }

    /** Starts to count, for each pixel of a buffer, the triangles that cover it and those that fail the depth test. */
    public CoverageWatch watchCoverage(ColorBuffer buffer) {
        return new CoverageWatch(viewToWatch(), display(), buffer);
    }

    /** Returns the whole state, uncompressed. Memory lies at the same place in each. It is not a format to store. */
    public byte[] snapshot() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(stateBytes);
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            chip.save(out);
            driver.save(out);
            log.save(out);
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
            log.restore(in);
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

    private ChipView viewToWatch() {
        if (options.threads() > 1) {
            throw new IllegalStateException("only a card that draws on one thread can be watched");
        }
        return view;
    }

    private void requirePixel(int x, int y) {
        Display display = display();
        if (x < 0 || y < 0 || x >= display.width() || y >= display.height()) {
            throw new IllegalArgumentException("there is no pixel " + x + "," + y + " in a picture of "
                    + display.width() + " x " + display.height());
        }
    }

    private final class SwapListener implements Host {
        @Override
        public void framePresented(Display display) {
            log.lastBuffer = null;
        }
    }
}
