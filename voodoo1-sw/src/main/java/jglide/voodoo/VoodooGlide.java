package jglide.voodoo;

import java.io.DataInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.voodoo.chip.Chip;
import jglide.voodoo.driver.Driver;

/** A software Voodoo 1 with its Glide driver. Beyond what any {@link Device} does, it can be saved and restored. */
public final class VoodooGlide implements Device {
    private static final String STATE_KIND = "Glide device";

    private final Board board;
    private final Chip chip;
    private final Driver driver;

    /** Opens a device whose owner reads the picture after each {@code grBufferSwap}. */
    public VoodooGlide(DeviceOptions options) {
        this(options, new Host() {});
    }

    /** Opens a device that tells a host of each frame, and asks it where the monitor's beam is. */
    public VoodooGlide(DeviceOptions options, Host host) {
        board = options.board();
        chip = new Chip(options, host);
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

    @Override
    public void warmUp() {
        chip.warmUp();
    }

    /** Writes the card and the driver, between any two calls. The stream stays open. */
    public void save(OutputStream stream) throws IOException {
        SaveState.write(stream, STATE_KIND, board, out -> {
            chip.save(out);
            driver.save(out);
        });
    }

    /**
     * Continues from what {@link #save} wrote for the same board. The profile, the threads, the scale, the host and the error
     * callback remain this device's.
     *
     * @throws IOException if the state is damaged, or of another version, kind or board; the device is then unchanged
     */
    public void restore(InputStream stream) throws IOException {
        DataInput in = SaveState.read(stream, STATE_KIND, board, chip, new Driver(chip, board)::restore);
        chip.restore(in);
        driver.restore(in);
    }

    @Override
    public void close() {
        driver.retire();
        chip.close();
    }
}
