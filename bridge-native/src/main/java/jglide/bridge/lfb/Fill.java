package jglide.bridge.lfb;

/** What a write lock's mapping holds, in one state, before the program stores to it. */
interface Fill {
    boolean readsColor();

    boolean readsAux();

    /** Chooses a row of the mapping, given the buffers behind it as far as it reads them. */
    void choose(int y, Row picture, int[] pixels);
}
