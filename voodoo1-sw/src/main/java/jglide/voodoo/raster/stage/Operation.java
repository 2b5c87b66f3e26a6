package jglide.voodoo.raster.stage;

/** The stages, in about the order in which a fragment meets them. */
public enum Operation {
    SPREAD(new Spread(), 0),
    ITERATE_Z(new IterateZ(), 1),
    FLOAT_W(new FloatW(), 1),
    INTEGER_W(new IntegerW(), 1),
    DEPTH_BIAS(new DepthBias(), 1),
    DEPTH_TEST(new DepthTest(), 0),
    COMPACT(new Compact(), 0),
    CARRY(new Carry(), 1),
    PERSPECTIVE(new Perspective(), 4),
    LEVEL_OF_DETAIL(new LevelOfDetail(), 1),
    NEAREST_LEVEL(new NearestLevel(), 1),
    DETAIL_FACTOR(new DetailFactor(), 1),
    FIXED_ADDRESS(new FixedAddress(), 2),
    MIPMAP_ADDRESS(new MipmapAddress(), 2),
    POINT_SAMPLE(new PointSample(), 1),
    BILINEAR_SAMPLE(new BilinearSample(), 1),
    ITERATE_COLOR(new IterateColor(), 1),
    WRITTEN_COLOR(new WrittenColor(), 1),
    CONSTANT(new Constant(), 1),
    CONSTANT_COLOR(new ConstantColor(), 1),
    SELECT(new Select(), 1),
    COMBINE(new Combine(), 1),
    MODULATE(new Modulate(), 1),
    INTERPOLATE(new Interpolate(), 1),
    REJECT(new Reject(), 1),
    FOG_DENSITY(new FogDensity(), 1),
    READ(new Read(), 1),
    WIDEN(new Widen(), 1),
    BLEND(new Blend(), 1),
    WIDE_BLEND(new WideBlend(), 1),
    SATURATE(new Saturate(), 1),
    DITHER(new Dither(), 1),
    TRUNCATE(new Truncate(), 1),
    WRITE(new Write(), 0);

    @SuppressWarnings("ImmutableEnumChecker") // Stages have no fields.
    private final Stage plain;

    private final int outputs;

    Operation(Stage plain, int outputs) {
        this.plain = plain;
        this.outputs = outputs;
    }

    /** Returns a new table of the plain stages, by {@link #index}. */
    public static Stage[] plainStages() {
        Operation[] all = values();
        Stage[] stages = new Stage[all.length];
        for (Operation operation : all) {
            stages[operation.index()] = operation.plain;
        }
        return stages;
    }

    @SuppressWarnings("EnumOrdinal") // The tables never leave the process.
    public int index() {
        return ordinal();
    }

    /** Returns how many planes it fills. */
    public int outputs() {
        return outputs;
    }
}
