package jglide.bridge;

import static jglide.api.constants.LockType.GR_LFB_READ_ONLY;
import static jglide.api.constants.LockType.GR_LFB_WRITE_ONLY;
import static jglide.bridge.Fixtures.HEIGHT;
import static jglide.bridge.Fixtures.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.function.BiConsumer;
import jglide.api.DrawCalls;
import jglide.api.Glide;
import jglide.api.LfbInfo;
import jglide.api.Vertex;
import jglide.api.constants.Buffer;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.DitherMode;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.Origin;
import jglide.traces.Call;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mappings must follow the calls that are made while their locks are open. */
class CallsUnderLockTest extends TwoBoards {
    /** Glide forbids it, but games draw and change state while they hold locks. */
    @ParameterizedTest
    @CsvSource({"0, false", "5, false", "12, false", "0, true", "5, true"})
    void theMappingsFollowCallsUnderALock(int mode, boolean piped) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(31L * seed + mode);
            start(random);
            Origin drawing = new Origin(random.nextInt(2)), origin = new Origin(random.nextInt(2));
            Buffer back = Buffer.GR_BUFFER_BACKBUFFER;
            LfbInfo info = new LfbInfo();
            onBoth(glide -> {
                glide.grSstOrigin(drawing);
                glide.grDitherMode(DitherMode.GR_DITHER_DISABLE);
                glide.grColorMask(true, false);
                glide.grDepthBufferMode(DepthBufferMode.GR_DEPTHBUFFER_ZBUFFER);
                glide.grDepthMask(!piped);
                glide.grDepthBiasLevel(1000);
                glide.grLfbLock(GR_LFB_WRITE_ONLY, back, new LfbWriteMode(mode), origin, piped, info);
            });
            Origin reading = new Origin(random.nextInt(2));
            call(
                    Call.grLfbLock,
                    (glide, _) -> glide.grLfbLock(
                            GR_LFB_READ_ONLY, back, LfbWriteMode.GR_LFBWRITEMODE_ANY, reading, false, new LfbInfo()));
            for (int step = 0; step < 12; step++) {
                callUnderLock(random, mode == 5);
                byte[] row = new byte[2 * WIDTH];
                for (int y = 0; y < HEIGHT; y++) {
                    direct.glide().lfbLoad(0, y, row);
                    assertThat(readMapping.slice(2048 * y, row.length).mismatch(ByteBuffer.wrap(row)))
                            .as("seed %d, row %d", seed, y)
                            .isEqualTo(-1);
                }
                storeRows(info, _ -> {});
            }
            onBoth(glide -> glide.grLfbUnlock(GR_LFB_READ_ONLY, back));
            onBoth(glide -> glide.grLfbUnlock(GR_LFB_WRITE_ONLY, back));
            assertThat(Arrays.mismatch(contents(mapped), contents(direct)))
                    .as("seed %d", seed)
                    .isEqualTo(-1);
        }
    }

    /** Under dithering, 16 bits of colour cannot give every pixel. */
    private void callUnderLock(Random random, boolean mayDither) {
        float snap = random.nextBoolean() ? 3 << 18 : 0, top = random.nextFloat(-20, HEIGHT);
        Vertex[] v = {new Vertex(), new Vertex(), new Vertex()};
        for (Vertex corner : v) {
            corner.x = snap + random.nextFloat(WIDTH);
            corner.y = snap + top + random.nextFloat(30);
            corner.g = random.nextInt(256);
            corner.ooz = random.nextInt(60_000);
        }
        int choice = random.nextInt(3);
        switch (random.nextInt(10)) {
            case 0 -> call(Call.grDitherMode, (glide, _) -> glide.grDitherMode(new DitherMode(mayDither ? choice : 0)));
            case 1 -> call(Call.grDepthBiasLevel, (glide, _) -> glide.grDepthBiasLevel(500 * choice));
            case 2 -> call(Call.grLfbWriteColorSwizzle, (glide, _) -> glide.grLfbWriteColorSwizzle(choice > 0, false));
            case 3 -> call(Call.grAADrawLine, (_, draws) -> draws.grAADrawLine(v[0], v[1]));
            case 4 -> call(Call.grDrawPoint, (_, draws) -> draws.grDrawPoint(v[0]));
            case 5 -> call(Call.grDrawPolygonVertexList, (_, draws) -> draws.grDrawPolygonVertexList(3, v));
            case 6 -> call(Call.grLfbConstantDepth, (glide, _) -> glide.grLfbConstantDepth(9000 * choice));
            case 7 -> call(Call.grBufferClear, (glide, _) -> glide.grBufferClear(0x405060 * choice, 0, 50_000));
            default -> call(Call.grDrawTriangle, (_, draws) -> draws.grDrawTriangle(v[0], v[1], v[2]));
        }
    }

    private void call(Call call, BiConsumer<Glide, DrawCalls> maker) {
        maker.accept(direct.glide(), direct.glide());
        maker.accept(locks, locks.drawsUnderLock());
        locks.followCall(call);
    }
}
