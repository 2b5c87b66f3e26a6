package jglide.voodoo;

import static jglide.voodoo.GlideRig.white;
import static jglide.voodoo.ScaledFrame.distinct;
import static jglide.voodoo.ScaledFrame.lit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import jglide.api.Glide;
import jglide.api.Vertex;
import jglide.api.constants.Blend;
import jglide.api.constants.ColorCombineFunction;
import jglide.api.constants.Compare;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.Origin;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** What triangles, points, lines and clears cover in the scaled picture. */
@ParameterizedClass
@CsvSource({"2, 0", "2, 1", "3, 0", "3, 1", "4, 0", "4, 1"})
class ScaledShapesTest {
    @AutoClose
    private final GlideRig rig;

    private final Glide glide;
    private final int scale;
    private final Random random = new Random(1);

    ScaledShapesTest(int scale, int origin) {
        this.scale = scale;
        rig = GlideRig.small(GlideRig.ONE_THREAD.withScale(scale));
        glide = rig.glide;
        glide.grSstOrigin(new Origin(origin));
        glide.guColorCombineFunction(ColorCombineFunction.GR_COLORCOMBINE_ITRGB);
    }

    private float sixteenths(int from, int to) {
        return random.nextInt(16 * from, 16 * to) / 16f;
    }

    private void rectangle(float left, float top, float right, float bottom) {
        glide.grDrawPolygonVertexList(
                4, new Vertex[] {white(left, top), white(right, top), white(right, bottom), white(left, bottom)});
    }

    @Test
    void anEdgeIsSampledAtEachScaledPixel() {
        glide.grDrawTriangle(white(10, 10), white(70, 10), white(10, 30));

        ScaledFrame frame = ScaledFrame.shown(rig);
        assertThat(lit(frame.scaled)).isCloseTo(600L * scale * scale, withinPercentage(2));
        assertThat(frame.detail()).isBetween(10L * scale, 30L * scale * scale);
    }

    @Test
    void aMeshCoversEachPixelOnce() {
        Vertex[][] grid = new Vertex[21][33];
        for (int row = 0; row <= 20; row++) {
            for (int column = 0; column <= 32; column++) {
                grid[row][column] = white(
                        10 * column + (column % 32 == 0 ? 0 : sixteenths(-2, 2)),
                        10 * row + (row % 20 == 0 ? 0 : sixteenths(-2, 2)));
            }
        }
        glide.guColorCombineFunction(ColorCombineFunction.GR_COLORCOMBINE_CCRGB);
        glide.grConstantColorValue(0x40);
        glide.grAlphaBlendFunction(Blend.GR_BLEND_ONE, Blend.GR_BLEND_ONE, Blend.GR_BLEND_ONE, Blend.GR_BLEND_ZERO);
        for (int row = 0; row < 20; row++) {
            for (int column = 0; column < 32; column++) {
                glide.grDrawTriangle(grid[row][column], grid[row][column + 1], grid[row + 1][column]);
                glide.grDrawTriangle(grid[row][column + 1], grid[row + 1][column + 1], grid[row + 1][column]);
            }
        }

        assertThat(distinct(ScaledFrame.shown(rig).scaled)).containsExactly(0x40 >> 3);
    }

    @Test
    void whatFillsTheCardsScreenLeavesNoStripAtTheBorder() {
        rectangle(0.5f, 0.5f, 319.5625f, 199.5625f);

        ScaledFrame frame = ScaledFrame.shown(rig);
        assertThat(distinct(frame.card)).containsExactly(0xFFFF);
        assertThat(distinct(frame.scaled)).containsExactly(0xFFFF);
    }

    @Test
    void aColourDoesNotWrapNearVerticesThatWereRounded() {
        glide.grBufferClear(0xFF0000, 0, 0);
        for (int i = 0; i < 500; i++) {
            Vertex[] corners = new Vertex[3];
            int x = 10 * (i % 30), y = 10 * (i / 30);
            for (int corner = 0; corner < 3; corner++) {
                corners[corner] = white(
                        x + (corner == 1 ? 4 : 1) + random.nextFloat(), y + (corner == 2 ? 4 : 1) + random.nextFloat());
                corners[corner].r = corner == i % 3 ? 160 : 255;
            }
            glide.grDrawTriangle(corners[0], corners[1], corners[2]);
        }

        assertThat(distinct(ScaledFrame.shown(rig).scaled)[0] >> 11).isGreaterThan(16);
    }

    @Test
    void aPointIsAWholeBlockWhateverTheLastGradients() {
        Vertex dark = white(-8, -9);
        dark.r = 0;
        glide.grDrawTriangle(white(-9, -9), dark, white(-9, -8));
        for (int i = 0; i < 200; i++) {
            glide.grDrawPoint(white(sixteenths(0, 320), sixteenths(0, 200)));
        }

        ScaledFrame.shown(rig).assertBlocks();
    }

    @Test
    void aLineKeepsItsWeight() {
        for (int i = 0; i < 12; i++) {
            glide.grBufferClear(0, 0, 0);
            glide.grDrawLine(white(160, 100), white(160 + 90 * (float) Math.cos(i), 100 + 90 * (float) Math.sin(i)));

            ScaledFrame frame = ScaledFrame.shown(rig);
            assertThat(lit(frame.scaled)).isCloseTo(lit(frame.card) * scale * scale, withinPercentage(3));
        }
    }

    @Test
    void clearsAndClipWindowsCoverWholeBlocks() {
        glide.grDepthBufferMode(DepthBufferMode.GR_DEPTHBUFFER_ZBUFFER);
        glide.grDepthBufferFunction(Compare.GR_CMP_ALWAYS);
        glide.grDepthMask(true);
        glide.grClipWindow(7, 13, 101, 58);
        glide.grBufferClear(0x00FF00, 0, 1234);
        glide.grClipWindow(51, 31, 203, 177);
        glide.grDrawTriangle(white(-50, -50), white(700, -50), white(-50, 700));

        ScaledFrame frame = ScaledFrame.shown(rig);
        frame.assertBlocks();
        assertThat(distinct(frame.scaled)).containsExactly(0, 0x07E0, 0xFFFF);
        ScaledFrame.aux(rig.device.display()).assertBlocks();
    }
}
