package jglide.tools.cli;

import static jglide.tools.console.Plurals.count;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import jglide.api.Board;
import jglide.api.Profile;
import jglide.tools.console.Exit;
import jglide.tools.files.TraceInput;
import jglide.tools.info.FrameTable;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.RegisterReader;
import jglide.traces.TraceReader;
import jglide.traces.inspect.RegisterSummary;
import jglide.traces.inspect.Summary;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jglide info}. */
@Command(description = "Count a trace's frames, calls, triangles, textures and states.")
final class InfoCommand extends Subcommand {
    @Parameters(paramLabel = "TRACE", description = TraceInput.DESCRIPTION)
    private Path trace = Path.of("");

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Option(
            names = "--per-frame",
            description =
                    "Draw the trace, and list each frame's calls, triangles, state changes, texture bytes and pixels.")
    private boolean perFrame;

    @Option(names = "--profile", paramLabel = "P", description = BackendOptions.PROFILE)
    private Profile profile = Profile.VOODOO1;

    @Override
    int run() throws IOException {
        if (perFrame) {
            try (TraceInput input = input(trace)) {
                new FrameTable(stdout(), json).print(input.source(), profile);
                input.warnIfCutOff();
                return Exit.OK;
            }
        }
        if (isGiven("--profile")) {
            throw new IllegalArgumentException("--profile needs --per-frame");
        }
        try (TraceInput input = input(trace);
                TraceReader reader = input.read();
                StringWriter object = new StringWriter()) {
            try (JsonGenerator fields = new JsonFactory().createGenerator(object)) {
                fields.writeStartObject();
                describe(reader.board(), fields);
                switch (reader) {
                    case CallReader calls -> describe(Summary.of(calls), fields);
                    case RegisterReader stream -> describe(RegisterSummary.of(stream), fields);
                }
            }
            if (json) {
                out().println(object);
            }
            input.warnIfCutOff(reader);
            return Exit.OK;
        }
    }

    private void describe(Board board, JsonGenerator fields) throws IOException {
        row(
                "board",
                board.frameBufferMB() + " MB of frame buffer, " + count(board.tmus(), "TMU") + " of "
                        + board.textureMB() + " MB");
        fields.writeObjectFieldStart("board");
        fields.writeNumberField("frameBufferMB", board.frameBufferMB());
        fields.writeNumberField("tmus", board.tmus());
        fields.writeNumberField("textureMB", board.textureMB());
        fields.writeEndObject();
    }

    private void describe(RegisterSummary summary, JsonGenerator fields) throws IOException {
        number("frames", summary.frames(), "", fields);
        number("writes", summary.writes(), "", fields);
        number("triangles", summary.triangles(), perFrame(summary.triangles(), summary.frames()), fields);
        row(
                "memory",
                summary.textureBytes() + " bytes written to textures, " + summary.lfbBytes() + " to the frame buffer");
        fields.writeNumberField("textureBytes", summary.textureBytes());
        fields.writeNumberField("lfbBytes", summary.lfbBytes());
        describe(summary.expectations(), fields);
    }

    private void describe(Summary summary, JsonGenerator fields) throws IOException {
        String[] modes = summary.resolutions().stream()
                .map(mode -> mode.toString().replace("GR_RESOLUTION_", ""))
                .toArray(String[]::new);
        row("resolutions", modes.length == 0 ? "none" : String.join(", ", modes));
        fields.writeFieldName("resolutions");
        fields.writeArray(modes, 0, modes.length);
        number("frames", summary.frames(), "", fields);
        number("triangles", summary.triangles(), perFrame(summary.triangles(), summary.frames()), fields);
        Summary.Textures textures = summary.textures();
        number(
                "textures",
                textures.distinct(),
                orMore(textures.distinct()) + ", in " + count(textures.downloads(), "download") + " of "
                        + textures.bytes() + " bytes in all",
                fields);
        fields.writeNumberField("textureDownloads", textures.downloads());
        fields.writeNumberField("textureBytes", textures.bytes());
        number("states", summary.states(), orMore(summary.states()), fields);

        describe(summary.expectations(), fields);

        number("calls", summary.callCount(), "", fields);
        fields.writeObjectFieldStart("callsByKind");
        for (Map.Entry<Call, Long> call : summary.calls().entrySet().stream()
                .sorted(Map.Entry.<Call, Long>comparingByValue().reversed())
                .toList()) {
            row(
                    "",
                    String.format(
                            Locale.ROOT,
                            "%" + Long.toString(summary.callCount()).length() + "d  %s",
                            call.getValue(),
                            call.getKey()));
            fields.writeNumberField(call.getKey().name(), call.getValue());
        }
        fields.writeEndObject();
    }

    private void describe(Map<Profile, Long> counts, JsonGenerator fields) throws IOException {
        StringJoiner expectations = new StringJoiner(", ");
        fields.writeObjectFieldStart("expectations");
        for (Profile each : Profile.values()) {
            long count = counts.getOrDefault(each, 0L);
            expectations.add(count + " under " + each);
            fields.writeNumberField(each.toString(), count);
        }
        fields.writeEndObject();
        row("expectations", expectations.toString());
    }

    private static String perFrame(long count, long frames) {
        return frames == 0 ? "" : ", " + count / frames + " a frame";
    }

    private void number(String name, long value, String detail, JsonGenerator fields) throws IOException {
        row(name, value + detail);
        fields.writeNumberField(name, value);
    }

    private void row(String name, String text) {
        if (!json) {
            out().printf("%-14s%s%n", name, text);
        }
    }

    private static String orMore(int distinct) {
        return distinct == Summary.MOST_DISTINCT ? " or more" : "";
    }
}
