package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import jglide.api.Display;
import jglide.traces.format.OutputFile;

/** Writes frames into a folder as {@code NAME.N.png}. Other threads compress them while the next are drawn. */
public final class FrameFiles implements Closeable {
    private final Encoders<Path> encoders;
    private final Path folder;
    private final String name;
    private final boolean gamma, aux;
    private long frames;

    /**
     * Creates the folder if need be.
     *
     * @param gamma whether to apply the gamma table
     * @param aux whether to write the depth or alpha buffer too, as {@code NAME.N.aux.png}
     */
    public FrameFiles(Path folder, String name, boolean gamma, boolean aux) throws IOException {
        OutputFile.createFolder(folder);
        this.folder = folder;
        this.name = name;
        this.gamma = gamma;
        this.aux = aux;
        encoders = new Encoders<>(folder, _ -> {});
    }

    /** Takes a copy of the display to write. A display without a video mode has no picture, and gets no file. */
    public void write(long frame, Display display) throws IOException {
        if (display.width() <= 0 || display.height() <= 0) {
            return;
        }
        write(frame, "", gamma ? Pictures.gammaCorrected(display) : Pictures.color(display));
        if (aux) {
            write(frame, ".aux", Pictures.aux(display));
        }
        frames++;
    }

    /** Takes another picture of a frame, to write as {@code NAME.N} with a suffix before {@code .png}. */
    public void write(long frame, String suffix, BufferedImage image) throws IOException {
        encoders.submit(() -> save(image, folder.resolve(name + "." + frame + suffix + ".png")));
    }

    /** Returns how many displays it has taken. */
    public long frames() {
        return frames;
    }

    /** Returns where a frame goes. */
    public Path file(long frame) {
        return folder.resolve(name + "." + frame + ".png");
    }

    /** Returns a pattern for the files' paths, to show a user. */
    public String pattern() {
        return folder + folder.getFileSystem().getSeparator() + name + ".*.png";
    }

    /** Waits until every file is complete. */
    @Override
    public void close() throws IOException {
        try (encoders) {
            encoders.awaitAll();
        }
    }

    private static Path save(BufferedImage image, Path file) throws IOException {
        try (OutputFile out = OutputFile.create(file)) {
            Png.write(image, out.stream());
            out.commit();
            return file;
        }
    }
}
