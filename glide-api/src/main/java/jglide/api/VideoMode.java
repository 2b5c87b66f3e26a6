package jglide.api;

/**
 * The signal that a card sends to the monitor. What a guest has not set is as at 640 x 480 and 60 Hz.
 *
 * @param width the pixels in a row of the picture that {@link Card#scanOut} delivers, at the card's scale
 * @param height the rows of that picture
 * @param totalLines the scan lines from one retrace to the next, blanking included; a scale does not change them
 * @param retraceLines how many of those lines the retrace lasts
 * @param refreshHz the retraces in a second
 * @param hasMonitor whether the monitor shows this card, and not the VGA card that passes through it
 */
public record VideoMode(
        int width, int height, int totalLines, int retraceLines, double refreshHz, boolean hasMonitor) {}
