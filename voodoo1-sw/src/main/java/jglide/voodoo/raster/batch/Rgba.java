package jglide.voodoo.raster.batch;

import java.util.function.Function;

/** The four signals of a colour. */
public record Rgba(Signal red, Signal green, Signal blue, Signal alpha) {
    public static final Rgba ZERO = new Rgba(Signal.ZERO, Signal.ZERO, Signal.ZERO, Signal.ZERO);

    public static Rgba of(Function<Channel, Signal> channels) {
        return new Rgba(
                channels.apply(Channel.RED),
                channels.apply(Channel.GREEN),
                channels.apply(Channel.BLUE),
                channels.apply(Channel.ALPHA));
    }

    public Signal get(Channel channel) {
        return switch (channel) {
            case RED -> red;
            case GREEN -> green;
            case BLUE -> blue;
            case ALPHA -> alpha;
        };
    }

    public Rgba withAlpha(Signal other) {
        return new Rgba(red, green, blue, other);
    }
}
