package jglide.tools.bench;

import java.io.IOException;
import java.util.List;

/** A decoded trace on an open backend, which can be drawn again and again. */
public interface Workload extends AutoCloseable {
    /** Returns the number of frames. */
    int frames();

    /** Waits until the backend is as fast as it gets. */
    void warmUp();

    /** Draws a frame completely. A pass draws all the frames in order, and frame 0 includes the set-up. */
    void draw(int frame);

    /** Plays what follows the last frame, and leaves the backend ready for another pass. */
    void endPass();

    /** Plays a whole pass, and describes each result that is wrong. */
    List<String> verify() throws IOException;

    @Override
    void close();
}
