package jglide.voodoo.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import jglide.api.Board;
import jglide.api.DeviceOptions;
import jglide.api.Vertex;
import jglide.api.constants.CullMode;
import jglide.api.register.Address;
import jglide.api.register.Parameter;
import jglide.voodoo.Host;
import jglide.voodoo.chip.Chip;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The triangle registers cannot be read, so these tests write what they expect to a second chip and compare the two. */
class TriangleSetupTest {
    private static final DeviceOptions OPTIONS =
            DeviceOptions.defaults().withThreads(1).withBoard(new Board(2, 2, 1));

    @AutoClose
    private final Chip actual = new Chip(OPTIONS, new Host() {});

    @AutoClose
    private final Chip expected = new Chip(OPTIONS, new Host() {});

    private final DrawingState state = new DrawingState(actual, 2);
    private final TriangleSetup setup = new TriangleSetup(actual, state, new TriangleWriter(actual, state));

    private static Vertex at(float x, float y) {
        Vertex vertex = new Vertex();
        vertex.x = x;
        vertex.y = y;
        return vertex;
    }

    private void assertRegisters(Vertex a, Vertex b, Vertex c) throws IOException {
        expected.writeVertices(a.x, a.y, b.x, b.y, c.x, c.y);
        expected.writeTriangleCommand();
        assertThat(checksum(actual)).isEqualTo(checksum(expected));
    }

    private static long checksum(Chip chip) throws IOException {
        CRC32 crc = new CRC32();
        chip.save(new DataOutputStream(new CheckedOutputStream(OutputStream.nullOutputStream(), crc)));
        return crc.getValue();
    }

    @ParameterizedTest
    @CsvSource({
        "1, 2, 3, 012", "1, 2, 2, 012", "1, 3, 2, 021", "2, 3, 1, 201", "1, 2, 1, 201", "3, 2, 1, 210",
        "2, 1, 1, 210", "2, 2, 1, 210", "2, 1, 3, 102", "1, 1, 2, 102", "3, 1, 2, 120", "2, 1, 2, 120",
        "-3, -1, -2, 021", "-0.0, 0, 1, 012"
    })
    void verticesAreOrderedByHeightWithGlidesTies(float y0, float y1, float y2, String order) throws IOException {
        Vertex[] given = {at(0, y0), at(9, y1), at(20, y2)};
        setup.draw(given[0], given[1], given[2]);
        assertRegisters(given[order.charAt(0) - '0'], given[order.charAt(1) - '0'], given[order.charAt(2) - '0']);
    }

    @Test
    void aZeroDeterminantWritesNothing() throws IOException {
        assertThat(setup.draw(at(1, 1), at(3, 2), at(7, 4))).isEqualTo(TriangleSetup.EMPTY);
        assertThat(checksum(actual)).isEqualTo(checksum(expected));
    }

    @Test
    void cullingFollowsTheGivenWindingHoweverThinTheTriangle() {
        Vertex[] ordinary = {at(0, 0), at(8, 1), at(2, 5)};
        Vertex[] sliver = {at(0, 0), at(0x1p23f + 1, 0x1p23f), at(0x1p23f + 2, 0x1p23f + 1)};
        for (Vertex[] positive : new Vertex[][] {ordinary, sliver}) {
            for (int first = 0; first < 3; first++) {
                Vertex a = positive[first];
                Vertex b = positive[(first + 1) % 3];
                Vertex c = positive[(first + 2) % 3];
                state.cullMode = CullMode.GR_CULL_POSITIVE.value();
                assertThat(new int[] {setup.draw(a, b, c), setup.draw(a, c, b)})
                        .containsExactly(TriangleSetup.CULLED, TriangleSetup.DRAWN);
                state.cullMode = CullMode.GR_CULL_NEGATIVE.value();
                assertThat(new int[] {setup.draw(a, b, c), setup.draw(a, c, b)})
                        .containsExactly(TriangleSetup.DRAWN, TriangleSetup.CULLED);
            }
        }
    }

    @Test
    void aColourStartsAtTheTopVertexAndFollowsItsPlane() throws IOException {
        Vertex[] corners = {at(4, 0), at(0, 8), at(4, 16)};
        for (Vertex corner : corners) {
            corner.r = 10 + 3 * corner.x + 5 * corner.y;
        }
        state.attributes = Attribute.COLOR;
        setup.draw(corners[2], corners[0], corners[1]);

        expected.writeParameter(Address.ALL_CHIPS, Parameter.RED, 22, 3, 5);
        assertRegisters(corners[0], corners[1], corners[2]);
    }

    @Test
    void everyAttributeHasTheSameGradientFormula() throws IOException, IllegalAccessException {
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            Vertex[] corners = new Vertex[3];
            for (int i = 0; i < 3; i++) {
                corners[i] = new Vertex();
                for (var field : Vertex.class.getFields()) {
                    field.setFloat(corners[i], random.nextFloat(255));
                }
                corners[i].y = 100 * i + random.nextInt(1600) / 16f;
            }
            state.attributes = round == 0 ? -1 : random.nextInt(256);
            setup.draw(corners[0], corners[1], corners[2]);

            for (Attribute attribute : Attribute.values()) {
                if ((state.attributes & attribute.group) != 0) {
                    expectPlane(attribute, corners);
                }
            }
            assertRegisters(corners[0], corners[1], corners[2]);
        }
    }

    @Test
    void aTileSendsItsCornersTimesReciprocalDepthAndOneWForAllChips() throws IOException {
        Vertex[] corners = {
            tileCorner(at(64, 32), 1, 1, 2),
            tileCorner(at(192, 32.0625f), 254, 1, 3),
            tileCorner(at(64, 160), 1, 254, 7)
        };
        state.attributes = Attribute.ST0 | Attribute.W;
        setup.draw(corners[0], corners[1], corners[2]);

        expectPlane(Address.ALL_CHIPS, Parameter.S, corners, 0.5f, 254 * (1f / 3), 1f / 7);
        expectPlane(Address.ALL_CHIPS, Parameter.T, corners, 0.5f, 1f / 3, 254 * (1f / 7));
        expectPlane(Address.ALL_CHIPS, Parameter.W, corners, 0.5f, 1f / 3, 1f / 7);
        assertRegisters(corners[0], corners[1], corners[2]);
    }

    private static Vertex tileCorner(Vertex vertex, float s, float t, float depth) {
        vertex.oow = 1 / depth;
        vertex.sow0 = s * vertex.oow;
        vertex.tow0 = t * vertex.oow;
        vertex.oow0 = 99;
        return vertex;
    }

    private void expectPlane(Attribute attribute, Vertex[] v) {
        expectPlane(
                attribute.chips, attribute.parameter, v, attribute.of(v[0]), attribute.of(v[1]), attribute.of(v[2]));
    }

    /** The differences over the determinant are stored as floats, and so are the gradients. */
    private void expectPlane(int chips, int parameter, Vertex[] v, double atA, double atB, double atC) {
        double[] ab = {(double) v[0].x - v[1].x, (double) v[0].y - v[1].y};
        double[] bc = {(double) v[1].x - v[2].x, (double) v[1].y - v[2].y};
        double determinant = ab[0] * bc[1] - bc[0] * ab[1];
        double dx = (atA - atB) * (float) (bc[1] / determinant) - (atB - atC) * (float) (ab[1] / determinant);
        double dy = (atB - atC) * (float) (ab[0] / determinant) - (atA - atB) * (float) (bc[0] / determinant);
        expected.writeParameter(chips, parameter, (float) atA, (float) dx, (float) dy);
    }
}
