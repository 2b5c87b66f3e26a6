package jglide.traces;

import jglide.api.Glide;

/**
 * Turns the words of a {@link TraceBuffer} into calls. Each call has a small class of its own, made when it is first
 * needed. The JIT then compiles only the calls that a trace makes often, each by itself and once.
 */
final class Dispatcher {
    /** Makes one kind of call. */
    abstract static class Invoker {
        /** Makes the call whose code is at an index of the words, and returns the index of the next entry. */
        abstract int invoke(Glide glide, Outputs outputs, TraceBuffer calls, int[] words, int at);
    }

    private final Invoker[] invokers = new Invoker[Call.values().length];
    private final Glide glide;
    private final Outputs outputs;

    /** The index of the code of the entry that is being played, or was played last. */
    int current;

    Dispatcher(Glide glide, Outputs outputs) {
        this.glide = glide;
        this.outputs = outputs;
    }

    void run(TraceBuffer calls, int[] words, int start, int end) {
        for (int at = start; at < end; ) {
            current = at;
            int code = words[at];
            at = code < 0 ? at + TraceBuffer.REMARK_WORDS : invoker(code).invoke(glide, outputs, calls, words, at);
        }
    }

    private Invoker invoker(int code) {
        if (invokers[code] == null) {
            invokers[code] = Invokers.create(code);
        }
        return invokers[code];
    }
}
