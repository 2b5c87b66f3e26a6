package jglide.traces.validate;

import static jglide.api.constants.AlphaSource.GR_ALPHASOURCE_TEXTURE_ALPHA;
import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_DECAL_TEXTURE;
import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_ONE;
import static jglide.api.constants.CombineFactor.GR_COMBINE_FACTOR_TEXTURE_ALPHA;
import static jglide.api.constants.CombineFunction.GR_COMBINE_FUNCTION_SCALE_MINUS_LOCAL_ADD_LOCAL;
import static jglide.api.constants.CombineFunction.GR_COMBINE_FUNCTION_SCALE_OTHER;
import static jglide.api.constants.CombineOther.GR_COMBINE_OTHER_TEXTURE;

import jglide.api.Glide;
import jglide.api.Vertex;
import jglide.api.constants.AlphaSource;
import jglide.api.constants.ColorCombineFunction;
import jglide.api.constants.CombineFactor;
import jglide.api.constants.CombineFunction;
import jglide.api.constants.CombineLocal;
import jglide.api.constants.CombineOther;
import jglide.traces.ForwardingGlide;
import org.jspecify.annotations.Nullable;

/** The validator's inner layer: finds the vertices of each draw call, and whether the combine units read a texture. */
final class DrawRules extends ForwardingGlide {
    /** The bits of a combine factor that choose its source; the next one inverts it. */
    private static final int FACTOR_SOURCE = 7;

    private final VertexRules rules;
    private final TextureUse textures;

    DrawRules(Glide target, VertexRules rules, TextureUse textures) {
        super(target);
        this.rules = rules;
        this.textures = textures;
    }

    @Override
    public void grColorCombine(
            CombineFunction function, CombineFactor factor, CombineLocal local, CombineOther other, boolean invert) {
        textures.useInColor(readsTexture(function, factor, other));
        super.grColorCombine(function, factor, local, other, invert);
    }

    @Override
    public void grAlphaCombine(
            CombineFunction function, CombineFactor factor, CombineLocal local, CombineOther other, boolean invert) {
        textures.useInAlpha(readsTexture(function, factor, other));
        super.grAlphaCombine(function, factor, local, other, invert);
    }

    @Override
    public void guColorCombineFunction(ColorCombineFunction function) {
        textures.useInColor(function.value() >= GR_COLORCOMBINE_DECAL_TEXTURE.value()
                && function.value() < GR_COLORCOMBINE_ONE.value());
        super.guColorCombineFunction(function);
    }

    @Override
    public void guAlphaSource(AlphaSource mode) {
        textures.useInAlpha(mode.value() >= GR_ALPHASOURCE_TEXTURE_ALPHA.value());
        super.guAlphaSource(mode);
    }

    @Override
    public void grDrawPoint(Vertex a) {
        rules.point(a);
        super.grDrawPoint(a);
    }

    @Override
    public void grDrawLine(Vertex a, Vertex b) {
        rules.point(a);
        rules.point(b);
        super.grDrawLine(a, b);
    }

    @Override
    public void grDrawTriangle(Vertex a, Vertex b, Vertex c) {
        triangle(a, b, c);
        super.grDrawTriangle(a, b, c);
    }

    @Override
    public void grDrawPolygon(int count, int[] indices, Vertex[] vertices) {
        polygon(count, indices, vertices);
        super.grDrawPolygon(count, indices, vertices);
    }

    @Override
    public void grDrawPolygonVertexList(int count, Vertex[] vertices) {
        polygon(count, vertices);
        super.grDrawPolygonVertexList(count, vertices);
    }

    @Override
    public void grDrawPlanarPolygon(int count, int[] indices, Vertex[] vertices) {
        polygon(count, indices, vertices);
        super.grDrawPlanarPolygon(count, indices, vertices);
    }

    @Override
    public void grDrawPlanarPolygonVertexList(int count, Vertex[] vertices) {
        polygon(count, vertices);
        super.grDrawPlanarPolygonVertexList(count, vertices);
    }

    @Override
    public void grAADrawPoint(Vertex a) {
        rules.point(a);
        super.grAADrawPoint(a);
    }

    @Override
    public void grAADrawLine(Vertex a, Vertex b) {
        rules.point(a);
        rules.point(b);
        super.grAADrawLine(a, b);
    }

    @Override
    public void grAADrawTriangle(Vertex a, Vertex b, Vertex c, boolean ab, boolean bc, boolean ca) {
        triangle(a, b, c);
        super.grAADrawTriangle(a, b, c, ab, bc, ca);
    }

    @Override
    public void grAADrawPolygon(int count, int[] indices, Vertex[] vertices) {
        polygon(count, indices, vertices);
        super.grAADrawPolygon(count, indices, vertices);
    }

    @Override
    public void grAADrawPolygonVertexList(int count, Vertex[] vertices) {
        polygon(count, vertices);
        super.grAADrawPolygonVertexList(count, vertices);
    }

    @Override
    public void guDrawTriangleWithClip(Vertex a, Vertex b, Vertex c) {
        triangle(a, b, c);
        super.guDrawTriangleWithClip(a, b, c);
    }

    @Override
    public void guAADrawTriangleWithClip(Vertex a, Vertex b, Vertex c) {
        triangle(a, b, c);
        super.guAADrawTriangleWithClip(a, b, c);
    }

    @Override
    public void guDrawPolygonVertexListWithClip(int count, Vertex[] vertices) {
        polygon(count, vertices);
        super.guDrawPolygonVertexListWithClip(count, vertices);
    }

    private void triangle(Vertex a, Vertex b, Vertex c) {
        rules.corner(a);
        rules.corner(b);
        rules.corner(c);
    }

    private void polygon(int count, Vertex[] vertices) {
        for (int i = 0; i < Math.min(count, vertices.length); i++) {
            element(vertices[i]);
        }
    }

    private void polygon(int count, int[] indices, Vertex[] vertices) {
        for (int i = 0; i < Math.min(count, indices.length); i++) {
            if (indices[i] >= 0 && indices[i] < vertices.length) {
                element(vertices[indices[i]]);
            }
        }
    }

    private void element(@Nullable Vertex vertex) {
        if (vertex != null) {
            rules.corner(vertex);
        }
    }

    private static boolean readsTexture(CombineFunction function, CombineFactor factor, CombineOther other) {
        boolean scales = function.value() >= GR_COMBINE_FUNCTION_SCALE_OTHER.value();
        boolean scalesOther = scales && function.value() < GR_COMBINE_FUNCTION_SCALE_MINUS_LOCAL_ADD_LOCAL.value();
        return scalesOther && other.equals(GR_COMBINE_OTHER_TEXTURE)
                || scales && (factor.value() & FACTOR_SOURCE) >= GR_COMBINE_FACTOR_TEXTURE_ALPHA.value();
    }
}
