package jglide.tools.debugger.web;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import jglide.tools.debugger.Debugger;
import jglide.tools.debugger.Edit;
import jglide.tools.debugger.ListedCall;
import jglide.tools.debugger.Replay;
import jglide.tools.debugger.TraceIndex;
import jglide.tools.image.Png;
import jglide.traces.format.OutputFormat;
import jglide.voodoo.inspect.ColorBuffer;
import jglide.voodoo.inspect.Inspector;
import jglide.voodoo.inspect.Picture;
import jglide.voodoo.inspect.Triangle;
import org.jspecify.annotations.Nullable;

/** What the page asks of a {@link Debugger}. Binary replies are little-endian. */
final class Api {
    private final Debugger debugger;
    private final TraceIndex index;

    Api(Debugger debugger) {
        this.debugger = debugger;
        index = debugger.index();
    }

    Reply answer(String route, Request request) throws IOException {
        return switch (route) {
            case "GET index" -> progress(request.number("from"));
            case "GET kinds" ->
                Reply.json(index.kinds(request.number("frame")).stream()
                        .map(Api::letter)
                        .collect(Collectors.joining()));
            case "GET search" -> search(request.number("from"), request.number("to"), request.text("words"));
            case "GET thumbnail" -> thumbnail(request.number("frame"));
            default -> answerAlone(route, request);
        };
    }

    private synchronized Reply answerAlone(String route, Request request) throws IOException {
        Replay replay = switch (request.text("of")) {
            case "original" -> debugger.original(debugger.profile());
            case "profile" -> debugger.replay(debugger.profile().other());
            default -> debugger.replay(debugger.profile());
        };
        return switch (route) {
            case "GET steps" -> steps(replay, request.numbers("calls"));
            case "GET moment" -> Reply.json(replay.moment(request.call()));
            case "GET picture" -> picture(replay.picture(request.call(), request.buffer()));
            case "GET wireframe" -> outlines(replay.wireframe(request.call()));
            case "GET overdraw" -> Reply.of(Reply.BINARY, replay.overdraw(request.call()));
            case "GET depthfail" -> Reply.of(Reply.BINARY, replay.depthFailures(request.call()));
            case "GET textures" -> textures(replay.after(request.call()));
            case "GET history" ->
                Reply.of(
                        Reply.JSON_TYPE,
                        replay.history(
                                        request.number("frame"),
                                        request.number("x"),
                                        request.number("y"),
                                        request.buffer())
                                .toJson()
                                .getBytes(StandardCharsets.UTF_8));
            case "GET edits" -> edits();
            case "POST off" -> edit(request.call(), Edit.OFF);
            case "POST replace" -> edit(request.call(), Edit.parse(request.body(), index.board()));
            case "POST restore" -> edit(request.call(), null);
            case "GET save" -> save();
            default -> Reply.notFound();
        };
    }

    private static String letter(ListedCall.Kind kind) {
        return switch (kind) {
            case STATE -> ".";
            case DRAW -> "d";
            case PAINT -> "p";
            case SWAP -> "s";
        };
    }

    private Reply progress(int from) throws IOException {
        TraceIndex.Progress progress = index.progress();
        return Reply.json(Map.of(
                "name", String.valueOf(Path.of(debugger.trace().name()).getFileName()),
                "profile", debugger.profile().toString(),
                "otherProfile", debugger.profile().other().toString(),
                "stream", index.isStream(),
                "progress", progress,
                "starts",
                        IntStream.range(from, progress.frames())
                                .mapToLong(index::firstCall)
                                .toArray()));
    }

    private Reply search(int fromFrame, int toFrame, String words) throws IOException {
        LongStream.Builder calls = LongStream.builder();
        for (int frame = fromFrame; frame < toFrame; frame++) {
            LongStream.of(index.search(frame, words)).forEach(calls);
        }
        return Reply.json(calls.build().toArray());
    }

    private Reply thumbnail(int frame) throws IOException {
        return Reply.of("image/png", Png.encode(index.thumbnail(frame)));
    }

    private static Reply steps(Replay replay, List<Long> calls) throws IOException {
        List<ListedCall> steps = new ArrayList<>();
        for (long call : calls) {
            steps.add(replay.step(call));
        }
        return Reply.json(steps);
    }

    /** Words of 16 bits: the width, the height, whether it is the back buffer, whether aux is alpha, colours, aux. */
    private static Reply picture(Picture picture) {
        short[] head = {
            (short) picture.width(),
            (short) picture.height(),
            (short) (picture.buffer() == ColorBuffer.BACK ? 1 : 0),
            (short) (picture.auxHoldsAlpha() ? 1 : 0)
        };
        byte[] bytes = new byte[Short.BYTES * (head.length + 2 * picture.color().length)];
        littleEndian(bytes).asShortBuffer().put(head).put(picture.color()).put(picture.aux());
        return Reply.of(Reply.BINARY, bytes);
    }

    private static Reply outlines(List<Triangle> triangles) {
        byte[] bytes = new byte[6 * Float.BYTES * triangles.size()];
        FloatBuffer floats = littleEndian(bytes).asFloatBuffer();
        triangles.forEach(triangle -> floats.put(triangle.outline()));
        return Reply.of(Reply.BINARY, bytes);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static Reply textures(Inspector card) throws IOException {
        return Reply.json(Map.of("tmus", card.textures(), "fog", card.fogTable()));
    }

    private Reply edit(long call, @Nullable Edit edit) throws IOException {
        debugger.edit(call, edit);
        return edits();
    }

    private Reply edits() throws IOException {
        Map<String, String> edits = new LinkedHashMap<>();
        debugger.edits()
                .forEach((call, edit) -> edits.put(call.toString(), edit.replacement() == null ? "off" : "edited"));
        return Reply.json(edits);
    }

    /** The trace is complete before any of it is sent, so that a fault cannot pass for its end. */
    private Reply save() throws IOException {
        Path file = Files.createTempFile("jglide-", ".gtrace");
        try {
            debugger.save(Files.newOutputStream(file), OutputFormat.GTRACE);
            return new Reply(
                    200,
                    Reply.BINARY,
                    Files.size(file),
                    Files.newInputStream(file, StandardOpenOption.DELETE_ON_CLOSE));
        } catch (IOException | RuntimeException e) {
            Files.delete(file);
            throw e;
        }
    }
}
