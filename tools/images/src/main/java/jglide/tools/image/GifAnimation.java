package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A GIF, with 256 colours chosen for each frame. */
final class GifAnimation extends Animation {
    private static final String METADATA = "javax_imageio_gif_image_1.0";

    /** In hundredths of a second. Browsers play anything shorter much more slowly. */
    private static final int SHORTEST_DELAY = 2;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream out = new MemoryCacheImageOutputStream(stream());
    private final int delay;

    GifAnimation(Path path, int framesPerSecond) throws IOException {
        super(path);
        delay = Math.max(SHORTEST_DELAY, Math.round(100f / framesPerSecond));
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    @Override
    void append(BufferedImage image) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        // Without a size, the writer silently drops all of this.
        add(
                root,
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        "0",
                        "imageTopPosition",
                        "0",
                        "imageWidth",
                        Integer.toString(image.getWidth()),
                        "imageHeight",
                        Integer.toString(image.getHeight()),
                        "interlaceFlag",
                        "FALSE"));
        add(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "none",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "FALSE",
                        "transparentColorIndex",
                        "0",
                        "delayTime",
                        Integer.toString(delay)));
        if (frames() == 0) {
            IIOMetadataNode loop = add(
                    add(root, "ApplicationExtensions", Map.of()),
                    "ApplicationExtension",
                    Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
        // Merging would keep the default metadata's fixed palette.
        metadata.setFromTree(METADATA, root);
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.writeToSequence(new IIOImage(image, null, metadata), settings);
        out.flush();
    }

    @Override
    void finish() throws IOException {
        writer.endWriteSequence();
        out.close();
    }

    private static IIOMetadataNode add(IIOMetadataNode parent, String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        parent.appendChild(node);
        return node;
    }
}
