package jglide.bridge.channel;

/** The way by which the JVM and the program wake each other, and by which the JVM learns that the program is gone. */
public interface Doorbell {
    /** Wakes the program if it is waiting. */
    void ring();

    /** Waits for the program to ring, or for a time. Returns false if it will never ring again. */
    boolean await(int milliseconds);
}
