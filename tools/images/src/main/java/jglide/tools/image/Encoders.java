package jglide.tools.image;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Encodes a few frames on other threads while the next are drawn, and hands the results back in order. */
final class Encoders<T> implements AutoCloseable {
    /** Takes each result, on the thread that draws. */
    interface Sink<T> {
        void accept(T result) throws IOException;
    }

    private final int threads = Math.min(4, Runtime.getRuntime().availableProcessors());
    private final ExecutorService executor = Executors.newFixedThreadPool(threads);
    private final Queue<Future<T>> pending = new ArrayDeque<>();
    private final Path output;
    private final Sink<T> sink;

    /** The output is only named in errors. */
    Encoders(Path output, Sink<T> sink) {
        this.output = output;
        this.sink = sink;
    }

    void submit(Callable<T> encoding) throws IOException {
        pending.add(executor.submit(encoding));
        awaitAllBut(threads + 1);
    }

    void awaitAll() throws IOException {
        awaitAllBut(0);
    }

    @Override
    public void close() {
        executor.close();
    }

    private void awaitAllBut(int count) throws IOException {
        try {
            while (pending.size() > count) {
                sink.accept(pending.remove().get());
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(output + ": " + e.getCause(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(output + ": interrupted");
        }
    }
}
