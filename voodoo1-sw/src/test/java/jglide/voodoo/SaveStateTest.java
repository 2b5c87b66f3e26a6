package jglide.voodoo;

import static jglide.voodoo.GlideRig.ONE_THREAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import jglide.api.Board;
import jglide.api.Card;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.api.VideoMode;
import jglide.api.constants.Buffer;
import jglide.api.constants.LockType;
import jglide.api.constants.Tmu;
import org.junit.jupiter.api.Test;

/** The two samples were written by the first release, in version 1. They must never be renewed. */
class SaveStateTest {
    private static final DeviceOptions OPTIONS = ONE_THREAD.withBoard(new Board(2, 2, 1));

    private interface Saver {
        void save(OutputStream out) throws IOException;
    }

    private interface Restorer {
        void restore(InputStream in) throws IOException;
    }

    /** A state taken out of its envelope, so that it can be damaged and put back with a valid checksum. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Unpacked(long signature, int version, String kind, byte[] contents) {
        static Unpacked of(byte[] state) throws IOException {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(state));
            long signature = in.readLong();
            int version = in.readInt();
            String kind = in.readUTF();
            in.readInt();
            return new Unpacked(signature, version, kind, new InflaterInputStream(in).readAllBytes());
        }

        byte[] with(byte[] otherContents) throws IOException {
            ByteArrayOutputStream packed = new ByteArrayOutputStream(), state = new ByteArrayOutputStream();
            try (Deflater deflater = new Deflater(Deflater.NO_COMPRESSION);
                    OutputStream zlib = new DeflaterOutputStream(packed, deflater, 1 << 16)) {
                zlib.write(otherContents);
            }
            DataOutputStream out = new DataOutputStream(state);
            out.writeLong(signature);
            out.writeInt(version);
            out.writeUTF(kind);
            out.writeInt(packed.size());
            packed.writeTo(out);
            return state.toByteArray();
        }
    }

    private static byte[] sample(String name) throws IOException {
        try (InputStream in = SaveStateTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    private static byte[] saved(Saver saver) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        saver.save(out);
        return out.toByteArray();
    }

    /** Under this profile, restoring leaves even a pending NCC table as it was. */
    @Test
    void theSamplesLoseNoByte() throws IOException {
        DeviceOptions options = OPTIONS.withProfile(Profile.DOSBOX_X);
        try (Card card = Card.open(options);
                VoodooGlide glide = new VoodooGlide(options)) {
            assertRoundTrip(sample("card-1.state"), card::restore, card::save);
            assertRoundTrip(sample("glide-1.state"), glide::restore, glide::save);
        }
    }

    private static void assertRoundTrip(byte[] state, Restorer restorer, Saver saver) throws IOException {
        restorer.restore(new ByteArrayInputStream(state));
        assertThat(Arrays.mismatch(
                        Unpacked.of(saved(saver)).contents(), Unpacked.of(state).contents()))
                .isEqualTo(-1);
    }

    /** It shows blue through a darkened gamma table, and lacks only the command to draw a corner with a green texture. */
    @Test
    void theCardSampleDrawsOn() throws IOException {
        try (Card card = Card.open(OPTIONS)) {
            card.restore(new ByteArrayInputStream(sample("card-1.state")));
            card.write32(0x80, 0);

            assertThat(card.baseAddress()).isEqualTo(0xD000_0000);
            assertThat(card.videoMode()).isEqualTo(new VideoMode(320, 200, 245, 1, 60, true));
            int[] screen = new int[320 * 200];
            card.scanOut(screen, 0, 320);
            assertThat(new int[] {screen[0], screen[100]}).containsExactly(0x004000, 0x000040);
            short[] aux = new short[screen.length];
            card.display().readAux(aux);
            assertThat(aux[0]).isEqualTo((short) 0x1234);
        }
    }

    /** It has a green triangle on red, a blue and a green managed texture, and an open lock for 32-bit pixels. */
    @Test
    void theGlideSampleDrawsOn() throws IOException {
        try (GlideRig rig = new GlideRig(OPTIONS)) {
            rig.device.restore(new ByteArrayInputStream(sample("glide-1.state")));
            rig.glide.lfbStore(50, 0, new byte[] {-1, -1, -1, -1});
            assertThat(rig.glide.grLfbUnlock(LockType.GR_LFB_WRITE_ONLY, Buffer.GR_BUFFER_BACKBUFFER))
                    .isTrue();
            assertThat(rig.glide.guTexGetCurrentMipMap(Tmu.GR_TMU0)).isEqualTo(1);
            rig.glide.guTexSource(0);
            rig.square();

            assertThat(rig.shown(5, 5)).isEqualTo(0x001F);
            short[] frame = rig.color();
            assertThat(new short[] {frame[21], frame[50], frame[51]}).containsExactly(0x07E0, 0xFFFF, 0xF800);
            assertThat(rig.errors).isEmpty();
        }
    }

    @Test
    void aCardRefusesContentsOfAnotherLengthAndStaysAsItWas() throws IOException {
        List<VideoMode> modes = new ArrayList<>();
        try (Card card = new VoodooCard(OPTIONS, new Host() {
            @Override
            public void videoModeChanged(VideoMode mode) {
                modes.add(mode);
            }
        })) {
            card.retrace();
            card.write32(0x128, 1);
            assertWrongLengthsRefused(sample("card-1.state"), card::restore, card::save);
            assertThat(card.read32(0) >> 28).as("pending swaps").isEqualTo(1);
            assertThat(modes).isEmpty();
        }
    }

    @Test
    void aDeviceRefusesContentsOfAnotherLengthAndStaysAsItWas() throws IOException {
        try (GlideRig rig = GlideRig.small(OPTIONS)) {
            rig.square();
            assertWrongLengthsRefused(sample("glide-1.state"), rig.device::restore, rig.device::save);
        }
    }

    private static void assertWrongLengthsRefused(byte[] sample, Restorer restorer, Saver saver) throws IOException {
        Unpacked state = Unpacked.of(sample);
        byte[] before = saved(saver);
        int length = state.contents().length;
        for (int wrong : new int[] {0, 1000, length / 2, length - 300, length - 1, length + 1}) {
            byte[] damaged = state.with(Arrays.copyOf(state.contents(), wrong));
            assertThatIOException()
                    .isThrownBy(() -> restorer.restore(new ByteArrayInputStream(damaged)))
                    .withMessageContaining("save state");
        }
        assertThat(Arrays.mismatch(saved(saver), before)).isEqualTo(-1);
    }

    /** The chip's registers are at the start of the contents, and the driver is at the end. */
    @Test
    void changedBytesAreRefusedWithNoEffectOrGiveADeviceThatWorks() throws IOException {
        Unpacked state = Unpacked.of(sample("glide-1.state"));
        Random random = new Random(1);
        int refused = 0, rounds = 24;
        try (GlideRig rig = GlideRig.small(OPTIONS)) {
            for (int round = 0; round < rounds; round++) {
                byte[] contents = state.contents().clone(), before = saved(rig.device::save);
                for (int i = 0; i < 20; i++) {
                    contents[random.nextInt(1700)] = (byte) random.nextInt();
                    contents[contents.length - 1 - random.nextInt(600)] = (byte) random.nextInt();
                }
                try {
                    rig.device.restore(new ByteArrayInputStream(state.with(contents)));
                } catch (IOException _) {
                    refused++;
                    assertThat(Arrays.mismatch(saved(rig.device::save), before)).isEqualTo(-1);
                }
                rig.glide.guTexSource(round & 1);
                rig.square();
                new RandomCalls(round).make(50, rig.glide);
            }
        }
        assertThat(refused).isBetween(1, rounds - 1);
    }
}
