package jglide.traces.play;

import jglide.api.Board;
import jglide.api.Card;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.traces.Player;
import jglide.traces.TraceException;

/**
 * What draws a trace.
 *
 * @param backend a name for {@link Device#open(String, DeviceOptions)}
 * @param options the profile and threads; the board is always the trace's
 */
public record BackendChoice(String backend, DeviceOptions options) {
    /** Returns the software board under a profile. */
    public static BackendChoice software(Profile profile) {
        return new BackendChoice(
                Device.DEFAULT_BACKEND, DeviceOptions.defaults().withProfile(profile));
    }

    /** Returns the profile. */
    public Profile profile() {
        return options.profile();
    }

    /** Returns the same backend under the profile that this one does not have. */
    public BackendChoice underOtherProfile() {
        return new BackendChoice(backend, options.withProfile(profile().other()));
    }

    /** Opens a device that keeps its complaints about calls to itself. */
    public Device open(Board board) {
        Device device = Device.open(backend, options.withBoard(board));
        device.glide().grErrorSetCallback((_, _) -> {});
        return device;
    }

    /** Opens a card for the register trace of this name. */
    public Card openCard(Board board, String trace) throws TraceException {
        try {
            return Card.open(backend, options.withBoard(board));
        } catch (IllegalArgumentException e) {
            throw new TraceException(trace, String.valueOf(e.getMessage()));
        }
    }

    /** Returns a player for a device that this opened. */
    public Player player(Device device) {
        return new Player(device.glide(), device.display(), profile());
    }

    @Override
    public String toString() {
        return backend.equals(Device.DEFAULT_BACKEND) ? profile().toString() : backend;
    }
}
