package jglide.traces.foreign.vglc;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import jglide.api.Board;
import jglide.api.constants.LevelMask;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.TraceException;
import jglide.traces.call.ConstantGroup;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import jglide.traces.foreign.CaptureInput;
import jglide.traces.foreign.CaptureReader;
import jglide.traces.foreign.CapturedArguments;
import jglide.traces.foreign.FunctionNames;
import org.jspecify.annotations.Nullable;

/**
 * Reads a {@code .vglc} capture: a header, a table of functions, then records. A record has the words that a 32-bit
 * program put on its stack, and blobs of what they point at. Everything is padded to whole words.
 */
final class VglcReader extends CaptureReader {
    /** What VCThunder's library tells its games that they have. */
    private static final Board BOARD = new Board(4, 2, 4);

    private static final int VERSION = 1, HEADER_BYTES = 128;

    /** The record that is no call. Its four words start with one of the kinds below. */
    private static final int CONTROL = 0xFFFF;

    private static final int LOCKED_PIXELS = 2, END = 3;

    /** The tags of blobs, beside the numbers of arguments. */
    private static final int TEXTURE_DATA = 0x100, PIXELS = 0x101;

    private static final int TEXTURE_ARGUMENT = 3, STRIDE_ARGUMENT = 2;

    private record Function(
            String name, int words, @Nullable Call call) {}

    private static final Function CONTROL_RECORD = new Function("", 4, null);

    private final List<Function> functions = new ArrayList<>();
    private final CapturedArguments arguments = new CapturedArguments();
    private final KeptState kept = new KeptState();
    private long record = -1;

    VglcReader(CaptureInput in, String name) throws TraceException {
        super(in, name);
        try {
            readHeader();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public Board board() {
        return BOARD;
    }

    @Override
    protected String place() {
        return record < 0 ? "header" : "record " + record;
    }

    @Override
    protected boolean next() throws IOException {
        record++;
        int index = in.nextShort(), blobs = in.nextShort();
        if (index != CONTROL && index >= functions.size()) {
            throw new Malformed("it calls function " + index + ", but the header lists " + functions.size());
        }
        Function function = index == CONTROL ? CONTROL_RECORD : functions.get(index);
        arguments.clear();
        for (int i = 0; i < function.words; i++) {
            arguments.start(i);
            arguments.add(in.nextWord());
        }
        for (int left = Limits.within(blobs, CapturedArguments.MOST, "the count of blobs"); left > 0; left--) {
            readBlob(function);
        }
        if (index == CONTROL) {
            return control();
        }
        if (function.call == null) {
            FunctionNames.requireGlide2(function.name);
            translator.skip(function.name);
        } else {
            mendLevelMask(function.call);
            if (translator.add(function.call, arguments)) {
                kept.follow(function.call, entries);
            }
        }
        return true;
    }

    private void readHeader() throws IOException {
        in.skip(Integer.BYTES);
        int version = in.nextWord();
        if (version != VERSION) {
            throw new Malformed(
                    "version " + Integer.toUnsignedString(version) + " is unknown; jglide reads " + VERSION);
        }
        int firstRecord = in.nextWord(Limits.BLOB_BYTES, "its size");
        int count = in.nextWord(CONTROL, "the count of functions");
        in.skip(HEADER_BYTES - (int) in.position());
        while (functions.size() < count && in.position() < firstRecord) {
            functions.add(readFunction());
        }
        if (functions.size() < count || in.position() > firstRecord) {
            throw new Malformed("its " + count + " functions do not fit in its " + firstRecord + " bytes");
        }
        in.skip(firstRecord - (int) in.position());
    }

    private Function readFunction() throws IOException {
        int bytes = in.nextShort();
        // The rule by which the writer chose the blobs, which their tags make plain.
        in.skip(1);
        int length = in.nextByte();
        String name = new String(in.nextBytes(length), StandardCharsets.UTF_8);
        in.skip(-length & 3);
        if (bytes % Integer.BYTES != 0 || bytes > CapturedArguments.MOST * Integer.BYTES) {
            throw new Malformed(Malformed.quote(name) + " cannot have " + bytes + " bytes of arguments");
        }
        int words = bytes / Integer.BYTES;
        return new Function(name, words, FunctionNames.call(name, words));
    }

    private void readBlob(Function function) throws IOException {
        int tag = in.nextWord(), size = in.nextWord(arguments.room(), "the size of a call's data");
        boolean isArgument = tag >= 0 && tag < function.words;
        Kind kind = isArgument && function.call != null
                ? function.call.parameters().get(tag).kind()
                : Kind.BYTES;
        if (kind == Kind.VERTEX || kind == Kind.TEX_INFO) {
            arguments.start(tag);
            for (int i = 0; i < size / Integer.BYTES; i++) {
                arguments.add(in.nextWord());
            }
            in.skip(size % Integer.BYTES);
        } else if (isArgument || tag == TEXTURE_DATA || tag == PIXELS) {
            arguments.setData(isArgument ? tag : tag == PIXELS ? 0 : TEXTURE_ARGUMENT, in.nextBytes(size));
        } else {
            throw new Malformed("it has data with the unknown tag " + Integer.toUnsignedString(tag));
        }
        in.skip(-size & 3);
    }

    private boolean control() throws Malformed {
        byte[] pixels = arguments.data(0);
        if (arguments.word(0) == LOCKED_PIXELS
                && pixels != null
                && translator.lock().isOpen()) {
            translator.lock().store(0, pixels, arguments.word(STRIDE_ARGUMENT));
        }
        return arguments.word(0) != END;
    }

    /** VCThunder looks at only two bits of a choice of levels, and takes 0 for both. Its own captures rely on that. */
    private void mendLevelMask(Call call) {
        if (call.draws()) {
            return;
        }
        int both = LevelMask.GR_MIPMAPLEVELMASK_BOTH.value();
        for (int index = 0; index < call.parameters().size(); index++) {
            ConstantGroup group = call.parameters().get(index).group();
            if (group != null && group.name().equals(LevelMask.class.getSimpleName())) {
                int mask = arguments.word(index);
                arguments.setWord(index, mask == 0 ? both : mask & both);
            }
        }
    }
}
