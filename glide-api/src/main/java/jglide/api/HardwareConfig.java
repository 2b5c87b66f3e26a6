package jglide.api;

/** Glide's {@code GrHwConfiguration}, for the first board. */
public final class HardwareConfig {
    /** The number of boards; the only field that {@code grSstQueryBoards} sets. */
    public int boards;

    /** Frame buffer memory in megabytes, and the revision of the chip that owns it. */
    public int frameBufferMB, fbiRevision;

    /** The number of TMUs, the memory of each in megabytes, and their revision. */
    public int tmus, textureMB, tmuRevision;

    /** Creates a configuration without boards. */
    public HardwareConfig() {}
}
