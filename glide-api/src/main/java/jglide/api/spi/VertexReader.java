package jglide.api.spi;

/**
 * A {@code Glide} that can tell which fields of a vertex it reads. Recorders leave out the others, which hold whatever
 * was in a program's memory.
 */
public interface VertexReader {
    /**
     * Returns a bit for each field that drawing reads in the present state, from {@code x} as bit 0 to {@code oow1}.
     *
     * @param antialiased whether the call fades edges
     */
    int fieldsRead(boolean antialiased);
}
