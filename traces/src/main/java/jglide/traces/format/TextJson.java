package jglide.traces.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import jglide.traces.codec.Limits;

/** The JSON of text traces. It is a class of its own, so that reading another format loads none of Jackson. */
final class TextJson {
    static final JsonFactory FACTORY = JsonFactory.builder()
            // Python writes NaN and Infinity without quotes.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxStringLength(Limits.CHARACTERS)
                    .build())
            .build();

    private TextJson() {}
}
