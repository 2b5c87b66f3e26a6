package jglide.traces;

import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Profile;

/**
 * What draws a trace.
 *
 * @param backend a name for {@link Device#open(String, DeviceOptions)}
 * @param options the profile and threads; the board is always the trace's
 */
public record Renderer(String backend, DeviceOptions options) {
    /** Returns the software board under a profile. */
    public static Renderer software(Profile profile) {
        return new Renderer(Device.DEFAULT_BACKEND, DeviceOptions.defaults().withProfile(profile));
    }

    /** Returns the profile. */
    public Profile profile() {
        return options.profile();
    }

    /** Returns the same backend under the profile that this one does not have. */
    public Renderer underOtherProfile() {
        return new Renderer(backend, options.withProfile(profile().other()));
    }

    /** Opens a device that keeps its complaints about calls to itself. */
    public Device open(Board board) {
        Device device = Device.open(backend, options.withBoard(board));
        device.glide().grErrorSetCallback((_, _) -> {});
        return device;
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
