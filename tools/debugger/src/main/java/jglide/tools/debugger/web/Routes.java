package jglide.tools.debugger.web;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import jglide.tools.debugger.CallDetails;
import jglide.tools.debugger.CallKind;
import jglide.tools.debugger.Debugger;
import jglide.tools.debugger.FrameOutline;
import jglide.tools.debugger.ListedCall;
import jglide.tools.debugger.PixelHistory;
import jglide.tools.debugger.Replay;
import jglide.tools.debugger.TraceIndex;
import jglide.voodoo.inspect.ColorBuffer;
import jglide.voodoo.inspect.Inspector;
import jglide.voodoo.inspect.MipMap;

/** What the page asks of a {@link Debugger}. */
final class Routes {
    private final Debugger debugger;
    private final TraceIndex index;
    private final EditRoutes edits;
    private final CompareRoutes comparing;

    Routes(Debugger debugger) {
        this.debugger = debugger;
        index = debugger.index();
        edits = new EditRoutes(debugger);
        comparing = new CompareRoutes(debugger);
    }

    Response answer(String route, Request request) throws IOException {
        return switch (route) {
            case "GET index" -> progress(request.number("from"));
            case "GET search" -> search(request.number("from"), request.number("to"), request.text("words"));
            case "GET thumbnail" -> PictureResponses.thumbnail(index.thumbnail(request.number("frame")));
            case "GET uses" -> Response.json(index.framesUsing(request.longNumber("texture")));
            default -> answerAlone(route, request);
        };
    }

    /** These play the trace, which one thread at a time may do. */
    private synchronized Response answerAlone(String route, Request request) throws IOException {
        Replay replay = request.replay(debugger);
        return switch (route) {
            case "GET outline" -> outline(replay, request.number("frame"));
            case "GET calls" -> calls(replay, request.numbers("calls"));
            case "GET details" -> details(replay, request.call());
            case "GET history" -> history(replay, request);
            case "GET picture" -> PictureResponses.picture(replay.picture(request.call(), request.buffer()));
            case "GET triangles" ->
                PictureResponses.outlines(replay.triangles(request.longNumber("from"), request.call()));
            case "GET overdraw" -> PictureResponses.counts(replay.overdraw(request.call(), drawnBuffer(request)));
            case "GET depthfail" -> PictureResponses.counts(replay.depthFailures(request.call(), drawnBuffer(request)));
            case "GET textures" -> TextureResponses.memory(replay.after(request.call()));
            case "GET texels" -> TextureResponses.texels(replay.after(request.call()), request);
            case "POST screenshot" -> comparing.open(request);
            case "GET nearest" -> comparing.nearestFrame(request);
            case "GET difference" -> comparing.difference(request);
            case "GET expected" -> comparing.expected(request);
            case "GET fault" -> comparing.fault(request);
            case "GET edits" -> edits.list();
            case "GET arguments" -> edits.arguments(request.call());
            case "POST off" -> edits.switchOff(request.call());
            case "POST replace" -> edits.replace(request);
            case "POST restore" -> edits.restore(request.call());
            case "GET save" -> edits.save();
            default -> Response.notFound();
        };
    }

    private static ColorBuffer drawnBuffer(Request request) {
        return Objects.requireNonNullElse(request.buffer(), ColorBuffer.BACK);
    }

    private Response progress(int from) throws IOException {
        TraceIndex.Progress progress = index.progress();
        return Response.json(Map.of(
                "name", String.valueOf(Path.of(debugger.trace().name()).getFileName()),
                "profile", debugger.profile().toString(),
                "otherProfile", debugger.profile().other().toString(),
                "stream", index.isStream(),
                "screenshot", comparing.screenshotName(),
                "progress", progress,
                "starts",
                        IntStream.range(from, progress.frames())
                                .mapToLong(index::firstCall)
                                .toArray(),
                "figures",
                        IntStream.range(from, progress.frames())
                                .mapToObj(index::figures)
                                .toList()));
    }

    private Response search(int fromFrame, int toFrame, String words) throws IOException {
        LongStream.Builder calls = LongStream.builder();
        for (int frame = fromFrame; frame < toFrame; frame++) {
            LongStream.of(index.search(frame, words)).forEach(calls);
        }
        return Response.json(calls.build().toArray());
    }

    /** Each call has a letter: r for a repeat, c for other state, d for a draw, p for a paint and s for a swap. */
    private Response outline(Replay replay, int frame) throws IOException {
        FrameOutline outline = replay.outline(frame);
        StringBuilder letters = new StringBuilder();
        for (CallKind kind : index.kinds(frame)) {
            letters.append(
                    switch (kind) {
                        case STATE -> outline.repeats().get(letters.length()) ? 'r' : 'c';
                        case DRAW -> 'd';
                        case PAINT -> 'p';
                        case SWAP -> 's';
                    });
        }
        return Response.json(
                Map.of("letters", letters.toString(), "batches", outline.batches(), "previews", outline.previews()));
    }

    private static Response calls(Replay replay, List<Long> numbers) throws IOException {
        List<ListedCall> calls = new ArrayList<>();
        for (long call : numbers) {
            calls.add(replay.list(call));
        }
        return Response.json(calls);
    }

    private static Response details(Replay replay, long call) throws IOException {
        CallDetails details = replay.details(call);
        Inspector card = replay.after(call);
        MipMap loaded = details.work().loaded();
        return Response.json(Map.of(
                "details", details,
                "loaded", TextureResponses.describe(card, loaded == null ? List.of() : List.of(loaded)),
                "sampled", TextureResponses.describe(card, details.work().sampled())));
    }

    private static Response history(Replay replay, Request request) throws IOException {
        PixelHistory history =
                replay.history(request.number("frame"), request.number("x"), request.number("y"), request.buffer());
        return Response.of(Response.JSON_TYPE, history.toJson().getBytes(StandardCharsets.UTF_8));
    }
}
