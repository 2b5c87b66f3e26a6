package jglide.api;

import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.Origin;

/** Glide's {@code GrLfbInfo_t}: what a lock granted. {@code lfbStore} and {@code lfbLoad} stand for its pointer. */
public final class LfbInfo {
    /** The distance between rows behind the pointer. */
    public int strideInBytes;

    /** The format of stored pixels. */
    public LfbWriteMode writeMode = LfbWriteMode.GR_LFBWRITEMODE_565;

    /** The corner that the pointer points at. */
    public Origin origin = Origin.GR_ORIGIN_UPPER_LEFT;

    /** Creates a description for a lock to fill. */
    public LfbInfo() {}
}
