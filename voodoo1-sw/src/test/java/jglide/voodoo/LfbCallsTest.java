package jglide.voodoo;

import static jglide.api.constants.Buffer.GR_BUFFER_AUXBUFFER;
import static jglide.api.constants.Buffer.GR_BUFFER_BACKBUFFER;
import static jglide.api.constants.LfbSourceFormat.GR_LFB_SRC_FMT_565;
import static jglide.api.constants.LfbWriteMode.GR_LFBWRITEMODE_8888;
import static jglide.api.constants.LfbWriteMode.GR_LFBWRITEMODE_ANY;
import static jglide.api.constants.LockType.GR_LFB_READ_ONLY;
import static jglide.api.constants.LockType.GR_LFB_WRITE_ONLY;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import jglide.api.Glide;
import jglide.api.LfbInfo;
import jglide.api.constants.Buffer;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Origin;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LfbCallsTest {
    private static final byte[] TWO_PIXELS = {1, 2, 3, 4};

    @AutoClose
    private final GlideRig rig = GlideRig.small(GlideRig.ONE_THREAD);

    private final Glide glide = rig.glide;
    private final LfbInfo info = new LfbInfo();

    private boolean lock(LockType type, Buffer buffer, LfbWriteMode mode) {
        return glide.grLfbLock(type, buffer, mode, Origin.GR_ORIGIN_UPPER_LEFT, false, info);
    }

    @ParameterizedTest
    @CsvSource({"false, false, 01020304", "true, false, 04030201", "false, true, 03040102", "true, true, 02010403"})
    void swizzlesReorderEachStoredWord(boolean bytes, boolean words, String expected) {
        glide.grLfbWriteColorSwizzle(bytes, words);
        lock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER, GR_LFBWRITEMODE_ANY);
        lock(GR_LFB_READ_ONLY, GR_BUFFER_BACKBUFFER, GR_LFBWRITEMODE_ANY);
        byte[] loaded = new byte[4];

        glide.lfbStore(6, 9, TWO_PIXELS);
        glide.lfbLoad(6, 9, loaded);
        assertThat(HexFormat.of().formatHex(loaded)).isEqualTo(expected);
    }

    @Test
    void oneLockOfEachTypeIsOpenAtATime() {
        assertThat(lock(GR_LFB_WRITE_ONLY, GR_BUFFER_AUXBUFFER, GR_LFBWRITEMODE_8888))
                .isFalse();
        assertThat(lock(GR_LFB_WRITE_ONLY.with(LockType.GR_LFB_NOIDLE), GR_BUFFER_BACKBUFFER, GR_LFBWRITEMODE_8888))
                .isTrue();
        assertThat(info.strideInBytes).isEqualTo(4096);
        assertThat(lock(GR_LFB_WRITE_ONLY, GR_BUFFER_AUXBUFFER, GR_LFBWRITEMODE_ANY))
                .isFalse();
        assertThat(glide.grLfbUnlock(GR_LFB_WRITE_ONLY, GR_BUFFER_AUXBUFFER)).isFalse();
        assertThat(glide.grLfbUnlock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER)).isTrue();

        assertThat(lock(GR_LFB_WRITE_ONLY, GR_BUFFER_AUXBUFFER, GR_LFBWRITEMODE_ANY))
                .isTrue();
        assertThat(info.writeMode).isEqualTo(LfbWriteMode.GR_LFBWRITEMODE_ZA16);
        assertThat(info.strideInBytes).isEqualTo(2048);
    }

    @Test
    void aNegativeStrideTakesRowsFromTheEndOfTheData() {
        byte[] read = new byte[4];
        assertThat(glide.grLfbWriteRegion(GR_BUFFER_BACKBUFFER, 3, 3, GR_LFB_SRC_FMT_565, 1, 2, -2, TWO_PIXELS))
                .isTrue();
        assertThat(glide.grLfbReadRegion(GR_BUFFER_BACKBUFFER, 3, 3, 1, 2, 2, read))
                .isTrue();
        assertThat(read).containsExactly(3, 4, 1, 2);
    }

    @Test
    void storesThatMeanNothingAreReported() {
        glide.lfbStore(0, 0, TWO_PIXELS);
        glide.grLfbWriteRegion(GR_BUFFER_BACKBUFFER, 0, 0, GR_LFB_SRC_FMT_565, 2, 2, 4, TWO_PIXELS);
        lock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER, GR_LFBWRITEMODE_ANY);
        glide.lfbStore(1023, 0, TWO_PIXELS);
        glide.lfbStore(0, 0, new byte[] {1, 2, 3});

        assertThat(rig.errors)
                .containsExactly(
                        "lfbStore: no write lock is open",
                        "grLfbWriteRegion: data has 4 bytes but needs 8",
                        "lfbStore: 2 x 1 pixels at 1023, 0 leave the frame buffer's 1024 x 1024",
                        "lfbStore: 3 bytes are not whole pixels of 2");
        assertThat(rig.shown(0, 0)).isZero();
    }
}
