package jglide.traces;

import static jglide.traces.TraceFixtures.parse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import jglide.api.Display;
import jglide.api.GlideState;
import jglide.api.Profile;
import org.junit.jupiter.api.Test;

class PlayerTest {
    private static final String SWAP = "{'call':'grBufferSwap','interval':0}";

    private final Player player = new Player(TraceFixtures.idleGlide(), TraceFixtures.DISPLAY, Profile.VOODOO1);
    private final List<String> mismatches = new ArrayList<>();

    @Test
    void checksumsAreThoseOfZlibOverLittleEndianPixels() throws IOException {
        play(SWAP, "{'expect':{'color':'b63cfbcd','aux':'2144DF1C'}}");

        assertThat(mismatches).isEmpty();
        assertThat(player.tested()).isOne();
    }

    @Test
    void aMismatchNamesLineFrameAndBothValues() throws IOException {
        play(
                SWAP,
                SWAP,
                "{'note':'between a call and its expectation'}",
                "{'expect':{'color':'00000001'}}",
                "{'call':'grSstScreenWidth'}",
                "{'expect':{'result':4294967295}}",
                "{'call':'guFogTableIndexToW','index':0}",
                "{'expect':{'result':1.5}}",
                "{'expect':{'result':1}}",
                "{'call':'guFogGenerateExp','density':1}",
                "{'expect':{'output':'758d6336'}}");

        assertThat(mismatches)
                .containsExactly(
                        "5 frame 1: color is b63cfbcd, expected 00000001",
                        "7 frame 2: result of grSstScreenWidth is 7, expected 4294967295",
                        "10 frame 2: result of guFogTableIndexToW is 1.5, expected 1.0");
        assertThat(player.tested()).isEqualTo(5);
        assertThat(player.failed()).isEqualTo(3);
    }

    @Test
    void anotherProfilesExpectationIsNotTested() throws IOException {
        play(SWAP, "{'profile':'dosbox-x','expect':{'color':'00000001'}}");

        assertThat(player.tested()).isZero();
    }

    @Test
    void theListenerCanEndThePlaying() throws IOException {
        boolean finished = player.play(parse(SWAP, SWAP, SWAP), new Player.Listener() {
            @Override
            public boolean frameShown(long frame, Display display) {
                return frame < 1;
            }
        });

        assertThat(finished).isFalse();
        assertThat(player.frames()).isEqualTo(2);
    }

    @Test
    void aSlotNumberStandsForOneState() throws IOException {
        List<GlideState> slots = new ArrayList<>();
        ForwardingGlide glide = new ForwardingGlide(TraceFixtures.idleGlide()) {
            @Override
            public void grGlideGetState(GlideState slot) {
                slots.add(slot);
            }

            @Override
            public void grGlideSetState(GlideState slot) {
                slots.add(slot);
            }
        };
        TraceBuffer calls = parse(
                "{'call':'grGlideGetState','slot':3}",
                "{'call':'grGlideGetState','slot':0}",
                "{'call':'grGlideSetState','slot':3}");

        new Player(glide, TraceFixtures.DISPLAY, Profile.VOODOO1).execute(calls, 0, 3);

        assertThat(slots.get(2)).isSameAs(slots.get(0)).isNotSameAs(slots.get(1));
    }

    private void play(String... lines) throws IOException {
        player.play(parse(lines), new Player.Listener() {
            @Override
            public void mismatch(Mismatch mismatch) {
                mismatches.add(mismatch.line() + " " + mismatch.describe());
            }
        });
    }
}
