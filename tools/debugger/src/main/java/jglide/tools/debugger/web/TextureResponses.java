package jglide.tools.debugger.web;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import jglide.voodoo.inspect.Inspector;
import jglide.voodoo.inspect.MipMap;
import jglide.voodoo.inspect.TextureUnitView;

/** Describes textures to the page, which then asks for the texels of those that it shows. */
final class TextureResponses {
    private TextureResponses() {}

    /** Returns what each TMU holds, and the fog table. */
    static Response memory(Inspector card) throws IOException {
        return Response.json(Map.of(
                "tmus", card.tmus().stream().map(tmu -> describe(card, tmu)).toList(), "fog", card.fogTable()));
    }

    static List<Map<String, Object>> describe(Inspector card, List<MipMap> textures) {
        return textures.stream()
                .map(texture -> Map.<String, Object>of(
                        "id", texture.id(),
                        "tmu", texture.tmu(),
                        "format", texture.format().toString(),
                        "levels", texture.levels(),
                        "loadedBy", texture.loadedBy(),
                        "checksum", card.tmus().get(texture.tmu()).checksum(texture)))
                .toList();
    }

    /** Returns a level as a PNG with alpha, or as raw ARGB. A selection may have another format than its download. */
    static Response texels(Inspector card, Request request) throws IOException {
        MipMap texture = card.tmus().stream()
                .flatMap(tmu -> Stream.concat(Stream.ofNullable(tmu.selected()), tmu.textures().stream()))
                .filter(each -> each.id() == request.longNumber("texture")
                        && each.format().toString().equals(request.text("format"))
                        && each.levels().stream().anyMatch(level -> level.level() == request.number("level")))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("that texture is not in memory after this call"));
        MipMap.Level level = texture.levels().stream()
                .filter(each -> each.level() == request.number("level"))
                .findFirst()
                .orElseThrow();
        int[] argb = card.tmus().get(texture.tmu()).texels(texture, level);
        return request.text("raw").isEmpty() ? png(argb, level) : PictureResponses.words(argb);
    }

    private static Response png(int[] argb, MipMap.Level level) throws IOException {
        BufferedImage image = new BufferedImage(level.width(), level.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, level.width(), level.height(), argb);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        }
        return Response.of(Response.PNG, png.toByteArray());
    }

    private static Map<String, Object> describe(Inspector card, TextureUnitView tmu) {
        MipMap selected = tmu.selected();
        return Map.of(
                "selected", describe(card, selected == null ? List.of() : List.of(selected)),
                "table", selected == null ? new int[0] : tmu.colorTable(selected),
                "textures", describe(card, tmu.textures()),
                "memoryBytes", tmu.memoryBytes());
    }
}
