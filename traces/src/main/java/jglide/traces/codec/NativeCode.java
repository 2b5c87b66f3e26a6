package jglide.traces.codec;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.github.luben.zstd.util.Native;
import java.io.IOException;
import java.util.Locale;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyError;

/** The compressors. Each unpacks its native code into the temporary folder, which may be full or missing. */
public enum NativeCode {
    /** zstd-jni. */
    ZSTD,
    /** snappy-java. */
    SNAPPY,
    /** Brotli4j. */
    BROTLI;

    /** Loads the code, unless that has been done. */
    public void load() throws IOException {
        try {
            switch (this) {
                case ZSTD -> Native.load();
                case SNAPPY -> Snappy.maxCompressedLength(0);
                case BROTLI -> Brotli4jLoader.ensureAvailability();
            }
        } catch (LinkageError | SnappyError e) {
            String library = name().toLowerCase(Locale.ROOT), folder = System.getProperty("java.io.tmpdir");
            throw new IOException(library + " cannot be loaded from " + folder + ": " + e.getMessage(), e);
        }
    }
}
