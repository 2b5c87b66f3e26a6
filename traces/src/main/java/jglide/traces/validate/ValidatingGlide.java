package jglide.traces.validate;

import java.util.function.Consumer;
import jglide.api.Board;
import jglide.api.Glide;
import jglide.traces.ScreeningGlide;

/**
 * Passes every call on unchanged, and reports the first {@link Misuse} of each kind. Arguments that are plainly wrong
 * are for the backend's error callback; this finds what Glide accepts and a card then punishes.
 */
public final class ValidatingGlide extends ScreeningGlide {
    private final CallRules rules;

    /** Decorates the calls of a device with this board. The listener is called on the thread of the faulty call. */
    public ValidatingGlide(Glide target, Board board, Consumer<Finding> listener) {
        this(target, new CallRules(target, board, new Findings(listener)));
    }

    private ValidatingGlide(Glide target, CallRules rules) {
        super(rules, target);
        this.rules = rules;
    }

    /** Reports what the program has left unfinished. Call it when the program ends. */
    public void finish() {
        rules.finish();
    }
}
