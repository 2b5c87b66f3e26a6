package jglide.tools.debugger.web;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import jglide.tools.debugger.ArgumentForm;
import jglide.tools.debugger.Debugger;
import jglide.tools.debugger.Edit;
import jglide.traces.format.OutputFormat;
import org.jspecify.annotations.Nullable;

/** The routes of the What if panel. Those that change a call answer with all the edits. */
final class EditRoutes {
    private final Debugger debugger;

    EditRoutes(Debugger debugger) {
        this.debugger = debugger;
    }

    Response list() throws IOException {
        Map<String, String> edits = new LinkedHashMap<>();
        debugger.edits()
                .forEach((call, edit) -> edits.put(call.toString(), edit.replacement() == null ? "off" : "edited"));
        return Response.json(Map.of("edits", edits));
    }

    Response arguments(long call) throws IOException {
        ArgumentForm form = debugger.arguments(call);
        return Response.json(form == null ? Map.of() : form.texts());
    }

    Response switchOff(long call) throws IOException {
        return edit(call, Edit.OFF);
    }

    Response restore(long call) throws IOException {
        return edit(call, null);
    }

    /** The body has the arguments' texts by name. For one that cannot be read, the answer is its name and the cause. */
    Response replace(Request request) throws IOException {
        ArgumentForm form = debugger.arguments(request.call());
        if (form == null) {
            throw new IllegalArgumentException("a register trace's steps can only be switched off");
        }
        try {
            return edit(request.call(), form.edit(JSON.std.mapOfFrom(String.class, request.body())));
        } catch (ArgumentForm.Refusal e) {
            return Response.json(Map.of("refused", e.argument, "cause", String.valueOf(e.getMessage())));
        }
    }

    /** The trace is complete before any of it is sent, so that a fault cannot pass for its end. */
    Response save() throws IOException {
        Path file = Files.createTempFile("jglide-", ".gtrace");
        try {
            debugger.save(Files.newOutputStream(file), OutputFormat.GTRACE);
            return new Response(
                    200,
                    Response.BINARY,
                    Files.size(file),
                    Files.newInputStream(file, StandardOpenOption.DELETE_ON_CLOSE));
        } catch (IOException | RuntimeException e) {
            Files.delete(file);
            throw e;
        }
    }

    private Response edit(long call, @Nullable Edit edit) throws IOException {
        debugger.edit(call, edit);
        return list();
    }
}
