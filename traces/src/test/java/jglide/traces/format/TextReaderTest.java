package jglide.traces.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static jglide.traces.TraceFixtures.HEADER;
import static jglide.traces.TraceFixtures.parse;
import static jglide.traces.TraceFixtures.read;
import static jglide.traces.TraceFixtures.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceException;
import jglide.traces.TraceFixtures;
import jglide.traces.codec.Limits;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextReaderTest {
    private static final String CLEAN = HEADER + """
            {"call":"grFogMode","mode":"GR_FOG_WITH_TABLE"}
            {"note":"café"}
            {"call":"grDrawLine","a":{"x":0.1,"y":-0.0},"b":{"r":"NaN"}}
            {"call":"grDrawPolygon","count":1,"indices":[0],"vertices":[{"x":1}]}
            {"call":"guTexDownloadMipMap","id":4294967295,"data":"AQI=","ncc":null}
            {"call":"grBufferSwap","interval":0}
            {"expect":{"color":"a3cf25cc","aux":"01d37bba"},"profile":"voodoo1"}
            """;

    @Test
    void aCleanTraceIsWrittenBackByteForByte() throws IOException {
        assertThat(text(read(CLEAN.getBytes(UTF_8)))).isEqualTo(CLEAN);
    }

    @Test
    void numbersAndFlagsMayBeSpeltAsDumpPrintsThem() throws IOException {
        TraceBuffer calls = TraceFixtures.parse(
                "{'call':'grBufferClear','color':'0xff00FF00','alpha':'0x10','depth':65535}",
                "{'call':'grFogMode','mode':'GR_FOG_WITH_TABLE | GR_FOG_MULT2'}",
                "{'call':'grFogMode','mode':'7|GR_FOG_ADD2'}",
                "{'call':'grAlphaBlendFunction','rgbSource':2,'rgbDestination':2,'alphaSource':6,'alphaDestination':15}");

        assertThat(IntStream.range(0, calls.size())
                        .mapToObj(entry -> Invocation.copyOf(calls, entry).toString()))
                .containsExactly(
                        "grBufferClear(color = 0xff00ff00, alpha = 16, depth = 65535)",
                        "grFogMode(mode = GR_FOG_WITH_TABLE | GR_FOG_MULT2)",
                        "grFogMode(mode = 7 | GR_FOG_ADD2)",
                        "grAlphaBlendFunction(rgbSource = GR_BLEND_DST_COLOR, rgbDestination = GR_BLEND_SRC_COLOR, alphaSource = GR_BLEND_ONE_MINUS_DST_COLOR, alphaDestination = GR_BLEND_PREFOG_COLOR)");
        assertThatThrownBy(() -> TraceFixtures.parse("{'call':'grLfbConstantAlpha','alpha':'0x100'}"))
                .hasMessageContaining("from 0 to 255");
        assertThatThrownBy(() -> TraceFixtures.parse("{'call':'grFogMode','mode':'GR_FOG_MULT2 |'}"))
                .hasMessageContaining("a constant such as");
    }

    @Test
    void everyConstantReadsBackAsItIsSpelt() throws IOException {
        for (Call call : Call.values()) {
            if (call.parameters().size() == 1 && call.parameters().getFirst().kind() == Kind.CONSTANT) {
                for (int value : new int[] {-1, 0, 1, 3, 17, 0x102, 0x302, 0x12345}) {
                    String line = "{'call':'" + call + "','"
                            + call.parameters().getFirst().name() + "':'"
                            + Invocation.of(call, value).argumentText(0) + "'}";

                    assertThat(TraceFixtures.parse(line).word(0, 0)).as(line).isEqualTo(value);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "504b030414000000, zip",
        "fd377a585a000004, xz",
        "28b52ffd20021100007b7d, zstd",
        "425a683931415926, bzip2"
    })
    void anArchiveIsRefusedByItsName(String start, String name) {
        assertThatThrownBy(() -> read(HexFormat.of().parseHex(start)))
                .hasMessage("t: this file is packed with " + name + "; unpack it first, since jglide undoes only gzip");
    }

    @Test
    void theWayAFileIsSavedDoesNotMatter() throws IOException {
        String edited = "\uFEFF\r\n" + CLEAN.replace("\n", " \r\n\r\n").replace(":", " : ");

        assertThat(text(read(edited.getBytes(UTF_8)))).isEqualTo(CLEAN);
        assertThat(text(read(CLEAN.getBytes(UTF_16)))).isEqualTo(CLEAN);
        assertThat(text(read(gzip(CLEAN)))).isEqualTo(CLEAN);
    }

    @Test
    void aCallMayStartWithAKeyThatHeadersHave() throws IOException {
        assertThat(parse("{'format':1,'call':'grLfbWriteColorFormat'}").word(0, 0))
                .isEqualTo(1);
        assertThatExceptionOfType(TraceException.class)
                .isThrownBy(() -> parse(HEADER))
                .withMessage("t:2: a second header; each trace needs a file of its own");
    }

    @Test
    void keysComeInAnyOrder() throws IOException {
        String sorted = """
                {"board":{"textureMB":2,"tmus":1,"frameBufferMB":2},"by":{"x":[]},"format":"glide-trace","version":1}
                {"mode":2.0,"call":"grFogMode"}
                {"note":"caf\\u00e9"}
                {"a":{"y":-0,"x":1e-1},"b":{"r":NaN},"call":"grDrawLine"}
                {"vertices":[{"x":1}],"call":"grDrawPolygon","indices":[0],"count":1}
                {"call":"guTexDownloadMipMap","data":"AQI","id":-1}
                {"interval":0,"call":"grBufferSwap"}
                {"profile":"voodoo1","expect":{"aux":"1D37BBA","color":"a3cf25cc"}}""";

        assertThat(text(read(sorted.getBytes(UTF_8)))).isEqualTo(CLEAN);
    }

    @Test
    void aNumberIsRoundedOnce() throws IOException {
        // Just above the midpoint of two floats; the nearest double is the midpoint itself, which rounds down.
        TraceBuffer calls = parse("{'call':'grGammaCorrectionValue','gamma':1.00000005960464477539062500001}");

        assertThat(Float.intBitsToFloat(calls.word(0, 0))).isEqualTo(Math.nextUp(1f));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'call':'grDrawCircle'}                           | unknown call 'grDrawCircle'
            {'call':'grErrorSetCallback'}                     | unknown call 'grErrorSetCallback'
            {'call':'\\u001b[2J'}                              | unknown call '?[2J'
            {'call':'grFogMode'}                              | grFogMode needs 'mode'
            {'call':'grFogMode','mode':1,'mode':2}            | 'mode' is given twice
            {'call':'grFogMode','mood':1}                     | grFogMode has no 'mood'; it has [mode]
            {'call':'grFogMode','mode':'GR_CMP_LESS'}         | 'mode' must be a number or a constant such as GR_FOG_DISABLE
            {'call':'grLfbConstantAlpha','alpha':256}         | 'alpha' must be a whole number from 0 to 255, not '256'
            {'call':'grBufferSwap','interval':0.5}            | 'interval' must be a whole number
            {'call':'grBufferSwap','interval':'1'}            | 'interval' must be a number or a boolean, not the string '1'
            {'call':'grDrawPoint','a':{'u':1}}                | a vertex has no 'u'
            {'call':'grDrawPoint','a':{'x':null}}             | 'x' must be a number, not 'null'
            {'call':'grDrawPoint','a':[1,2]}                  | 'a' must be a vertex
            {'call':'grFogTable','table':'$$'}                | 'table' must be base64
            {'call':'grGlideGetState','slot':65536}           | 'slot' must be a whole number from 0 to 65535
            {'call':'grTexTextureMemRequired','info':{}}      | 'info' needs 'smallLod'
            {'expect':{'color':'00000000'}}                   | the call above, grGlideInit, gives no color to expect
            {'expect':{'colour':'00000000'}}                  | 'expect' has no 'colour'
            {'expect':{'color':'xyz'}}                        | 'color' must be a CRC-32
            {'expect':{}}                                     | an expectation needs one of
            {'profile':'glide3','expect':{}}                  | 'profile' must be voodoo1 or dosbox-x
            {'profile':'voodoo1','profile':'dosbox-x'}        | 'profile' is given twice
            {'note':'x','call':'grGlideInit'}                 | a note has a line of its own
            {'mode':1}                                        | a line needs a call, a note or an expectation
            {}                                                | a line needs a call, a note or an expectation
            [1]                                               | each line must be a JSON object
            {'call':grGlideInit}                              | invalid JSON
            {'call':'grFogMode','mo                           | the file is cut off
            {'call':'grFogMode',                              | the file is cut off
            {'mode':1,                                        | the file is cut off
            {'a':[[[[[[[[[[[[[[[[[[                           | over a limit
            """)
    void aFaultIsNamedWithItsLine(String line, String cause) {
        assertRefused(() -> parse("{'call':'grGlideInit'}", "", line), "t:4: " + cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                | the trace is empty
            ` `                                               | the trace is empty
            PK                                                | this is not a Glide trace
            {'call':'grGlideInit'}                            | a trace starts with a header
            {'format':'glide-trace','version':1}              | a trace starts with a header
            {'board':{'tmus':1,'tmus':2}}                     | 'tmus' is given twice
            {'format':'glide-trace','version':2,'board':3}    | the trace is of version 2
            {'format':'glide-trace','version':1,'board':{'frameBufferMB':3,'tmus':1,'textureMB':2}} | a board has 2 or 4 MB
            """)
    void aFaultyHeaderIsNamed(String file, String cause) {
        assertRefused(() -> read(file.replace('\'', '"').getBytes(UTF_8)), "t:1: " + cause);
    }

    @Test
    void sizesAreLimited() {
        assertRefused(() -> parse("{'note':'" + "a".repeat(Limits.CHARACTERS + 1) + "'}"), "t:2: over a limit");
        assertRefused(
                () -> parse("{'call':'grDrawPolygon','indices':[" + "0,".repeat(Limits.ARRAY_LENGTH) + "0]}"),
                "t:2: over a limit");
        assertRefused(
                () -> parse("{'call':'grLfbReadRegion','buffer':0,'x':0,'y':0,'width':1,'height':-1,'stride':-1}"),
                "t:2: over a limit");
    }

    @Test
    void aGzipFileCutAnywhereIsRefused() throws IOException {
        byte[] whole = gzip(CLEAN);
        for (int length = 2; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatExceptionOfType(TraceException.class)
                    .isThrownBy(() -> read(cut))
                    .withMessageMatching("t:\\d+: the file is cut off");
        }
    }

    @Test
    void damageGivesATraceOrOneLineOfExplanation() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 5000; round++) {
            byte[] file = CLEAN.getBytes(UTF_8);
            file[random.nextInt(file.length)] =
                    random.nextBoolean() ? (byte) random.nextInt() : file[random.nextInt(file.length)];
            try {
                read(file);
            } catch (TraceException e) {
                assertThat(e.getMessage())
                        .as("round %d", round)
                        .matches("t:\\d+: .+")
                        .doesNotContain("Feature", "Source");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(4000);
    }

    private static void assertRefused(ThrowingCallable reading, String start) {
        assertThatExceptionOfType(TraceException.class).isThrownBy(reading).withMessageStartingWith(start);
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
