package jglide.tools.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import jglide.api.Profile;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.CallWriter;
import jglide.traces.Invocation;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Typing arguments, and saving edits. */
class EditingTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"09-fog", "12-primitives", "14-lfb", "16-utilities", "18-everything"})
    void everyArgumentReadsBackAsItIsShown(String name) throws IOException {
        try (FrameReader reader = new FrameReader(Source.of(Traces.FEATURES.resolve(name + ".jsonl.gz")))) {
            Set<Call> seen = new HashSet<>();
            for (Frame frame = reader.next(); frame.size() > 0; frame = reader.next()) {
                for (int index = 0; index < frame.size(); index++) {
                    Invocation call = frame.invocation(index);
                    if (seen.add(call.call()) || index % 97 == 0) {
                        ArgumentForm form = new ArgumentForm(call, reader.board());
                        Map<String, String> retyped = new HashMap<>(form.texts());
                        retyped.replaceAll((_, text) -> " " + text);
                        assertThat(form.edit(retyped).replacement()).isEqualTo(call);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "6; color; 12 34; 12 34",
                "6; depth; ''; depth",
                "7; b; {x = 1 y = 2}; write fields as",
                "7; c; {red = 1}; red",
                "9; mode; GR_CULL_SOME; GR_CULL_SOME"
            })
    void aRefusalNamesTheArgumentAndNoLine(long call, String argument, String text, String cause) throws IOException {
        try (Debugger debugger = Debugger.open(Source.of(Traces.small(folder)), Profile.VOODOO1)) {
            assertThatExceptionOfType(ArgumentForm.Refusal.class)
                    .isThrownBy(() -> debugger.arguments(call).edit(Map.of(argument, text)))
                    .withMessageContaining(cause)
                    .withMessageNotContainingAny("line", ":1", "comma")
                    .matches(refusal -> refusal.argument.equals(argument));
        }
    }

    @Test
    void savingKeepsAllThatComesBeforeTheFirstEdit() throws IOException {
        Path trace = Files.copy(Traces.FEATURES.resolve("01-clears.jsonl.gz"), folder.resolve("clears.jsonl.gz"));
        ByteArrayOutputStream original = new ByteArrayOutputStream();
        try (CallReader reader = TraceFiles.open(trace).calls("clears");
                CallWriter writer = OutputFormat.JSONL.writer(original, reader)) {
            writer.write(reader.readAll());
        }
        try (Debugger debugger = Debugger.open(Source.of(trace), Profile.VOODOO1)) {
            debugger.index().await(Integer.MAX_VALUE);
            Files.delete(trace);
            assertThat(saved(debugger)).isEqualTo(original.toString(UTF_8));

            debugger.edit(debugger.index().search(2, "grBufferClear")[0], Edit.OFF);
            String edited = saved(debugger), afterLastExpectation = edited.substring(edited.lastIndexOf("\"expect\""));
            assertThat(afterLastExpectation.lines().filter(line -> line.contains("grBufferSwap")))
                    .hasSize(debugger.index().progress().swaps() - 2);
        }
    }

    private static String saved(Debugger debugger) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        debugger.save(out, OutputFormat.JSONL);
        return out.toString(UTF_8);
    }
}
