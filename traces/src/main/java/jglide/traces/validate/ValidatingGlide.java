package jglide.traces.validate;

import java.util.function.Consumer;
import jglide.api.Board;
import jglide.api.Glide;
import jglide.traces.Call;
import jglide.traces.ForwardingGlide;
import jglide.traces.ScreeningGlide;

/**
 * Passes every call on unchanged, and reports the first {@link Misuse} of each kind. It finds what Glide accepts
 * and a card then punishes. Once an error callback is set through it, it also reports what the backend refuses.
 */
public final class ValidatingGlide extends ScreeningGlide {
    private final CallRules rules;

    /** Decorates the calls of a device with this board. The listener is called on the thread of the faulty call. */
    public ValidatingGlide(Glide target, Board board, Consumer<Finding> listener) {
        this(target, board, new Findings(listener));
    }

    private ValidatingGlide(Glide target, Board board, Findings findings) {
        this(target, new CallRules(target, board, findings), findings);
    }

    private ValidatingGlide(Glide target, CallRules outer, Findings findings) {
        super(outer, new ForwardingGlide(target) {
            @Override
            protected void before(Call withNull) {
                findings.begin(withNull, false);
            }
        });
        rules = outer;
    }

    /** Reports what the program has left unfinished. Call it when the program ends. */
    public void finish() {
        rules.finish();
    }
}
