package jglide.traces.validate;

/** A kind of mistake for which a real card draws rubbish, draws nothing or hangs. */
public enum Misuse {
    /** Drawing, swapping or using the frame buffer while no window is open. */
    NO_WINDOW,
    /** Drawing with a texture of which a level was never downloaded. */
    TEXTURE_NOT_DOWNLOADED,
    /** Downloading or selecting a texture that ends past the TMU's memory. */
    TEXTURE_PAST_MEMORY,
    /** A corner of a triangle or polygon whose x or y is no multiple of 1/16. */
    UNSNAPPED_VERTEX,
    /** A vertex that holds NaN or an infinity. */
    NON_FINITE_VERTEX,
    /** An unlock or a store without a lock, or a lock that outlasts its use. */
    UNMATCHED_LOCK,
    /** A call that the backend refused or complained of, for any other reason. */
    REFUSED_CALL
}
