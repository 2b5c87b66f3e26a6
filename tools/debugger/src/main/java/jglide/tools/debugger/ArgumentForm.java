package jglide.tools.debugger;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jglide.api.Board;
import jglide.traces.Invocation;
import jglide.traces.TraceException;

/** A call's arguments as texts to edit. They are spelt as the list of calls spells them, or as a text trace does. */
public final class ArgumentForm {
    /** Says what is wrong with the text of one argument. */
    public static final class Refusal extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        /** The argument's name. */
        public final String argument;

        Refusal(String argument, String message) {
            super(message);
            this.argument = argument;
        }
    }

    private static final String LITERAL = "-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][-+]?\\d+)?|true|false|null|\"[^\"]*\"";

    /** Whatever stands between the punctuation of a structure or a list. */
    private static final Pattern WORD =
            Pattern.compile("\"[^\"]*\"|[^\\s{}\\[\\],:=](?:[^{}\\[\\],:=]*[^\\s{}\\[\\],:=])?");

    private final Invocation call;
    private final Board board;

    /** The members of the call's object in a text trace, each as JSON. */
    private final SequencedMap<String, String> members = new LinkedHashMap<>();

    ArgumentForm(Invocation call, Board board) throws IOException {
        this.call = call;
        this.board = board;
        String line = Edit.toJson(call, board);
        try (JsonParser parser = new JsonFactory().createParser(line)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                parser.nextToken();
                int start = (int) parser.currentTokenLocation().getCharOffset();
                parser.skipChildren().finishToken();
                members.put(name, line.substring(start, (int)
                        parser.currentLocation().getCharOffset()));
            }
        }
    }

    /** Returns each argument's text by its name. Bytes are in base64, since a list shows only their number. */
    public SequencedMap<String, String> texts() {
        SequencedMap<String, String> texts = new LinkedHashMap<>();
        for (int index = 0; index < call.call().parameters().size(); index++) {
            String name = call.call().parameters().get(index).name(), json = members.get(name);
            if (json != null) {
                String listed = call.argumentText(index);
                texts.put(name, listed.contains("<") ? json : listed);
            }
        }
        return texts;
    }

    /**
     * Returns the edit that gives some of the arguments other texts.
     *
     * @throws Refusal for the first text that cannot be read
     */
    public Edit edit(Map<String, String> texts) throws IOException {
        Map<String, String> changed = new LinkedHashMap<>(members);
        Edit edit = new Edit(call);
        for (Map.Entry<String, String> argument : texts().entrySet()) {
            String name = argument.getKey(), text = texts.get(name);
            if (text != null && !text.equals(argument.getValue())) {
                changed.put(name, toJson(name, text.strip(), changed.getOrDefault(name, "")));
                edit = parse(name, changed);
            }
        }
        return edit;
    }

    private Edit parse(String lastChanged, Map<String, String> changed) throws IOException {
        String json = changed.entrySet().stream()
                .map(member -> "\"" + member.getKey() + "\":" + member.getValue())
                .collect(Collectors.joining(",", "{", "}"));
        try {
            return Edit.parse(json, board);
        } catch (TraceException e) {
            throw new Refusal(lastChanged, String.valueOf(e.getMessage()).replaceFirst("^" + Edit.NAME + "\\S* ", ""));
        }
    }

    private static String toJson(String name, String text, String oldJson) throws IOException {
        if (!oldJson.startsWith("{") && !oldJson.startsWith("[")) {
            return text.equals("NULL") ? "null" : text.matches(LITERAL) ? text : JSON.std.asString(text);
        }
        // A list of calls writes arrays in braces, as C does.
        String bracketed = oldJson.startsWith("[") ? text.replaceFirst("(?s)^\\{(.*)}$", "[$1]") : text;
        String json = WORD.matcher(bracketed.replaceAll("(?<=\\w)\\s*=(?=\\s*[-\\w{\\[])", ":"))
                .replaceAll(word -> Matcher.quoteReplacement(
                        word.group().matches(LITERAL) ? word.group() : "\"" + word.group() + "\""));
        try {
            JSON.std.listFrom("[" + json + "]");
            return json;
        } catch (JsonProcessingException e) {
            throw new Refusal(name, "write fields as {x = 1, y = 2}, and a list as {1, 2, 3}");
        }
    }
}
