package jglide.voodoo.raster.stage;

/** The stages, in about the order in which a pixel meets them. */
public enum Operation {
    EDGES(new Edges(), 0),
    CUT(new Cut(), 0),
    PLACE(new Place(), 0),
    ITERATE_Z(new IterateZ(), 1),
    FLOAT_W(new FloatW(), 1),
    DEPTH_BIAS(new DepthBias(), 1),
    DEPTH_TEST(new DepthTest(), 0),
    DROP_HIDDEN(new DropHidden(new Place()), 0),
    INTEGER_W(new IntegerW(), 1),
    DITHER_VALUES(new DitherValues(), 1),
    PERSPECTIVE(new Perspective(), 3),
    LOD_FACTORS(new LodFactors(), 2),
    FIXED_ADDRESS(new FixedAddress(), 1),
    MIPMAP_ADDRESS(new MipmapAddress(), 1),
    SAMPLE(new Sampler(), 4),
    ITERATE_COLOR(new IterateColor(), 3),
    ITERATE_ALPHA(new IterateAlpha(), 1),
    WRITTEN_COLOR(new WrittenColor(), 1),
    CONSTANT(new Constant(), 1),
    CONSTANT_COLOR(new ConstantColor(), 1),
    LOW_BYTE(new LowByte(), 1),
    SELECT(new Select(), 1),
    COMBINE(new Combine(), 1),
    SCALE(new Scale(), 1),
    INTERPOLATE(new Interpolate(), 1),
    ADD(new Add(), 1),
    CHROMA_KEY(new ChromaKey(), 1),
    ALPHA_TEST(new AlphaTest(), 1),
    UNCOVER(new Uncover(), 0),
    FOG_ENTRIES(new FogEntries(), 1),
    FOG_DENSITY(new FogDensity(), 1),
    READ(new Read(), 1),
    WIDEN(new Widen(), 3),
    WIDE_BLEND(new WideBlend(), 1),
    SATURATE(new Saturate(), 1),
    DITHER(new Dither(), 3),
    TRUNCATE(new Truncate(), 1),
    HIGH_BYTE(new HighByte(), 1),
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

    /** Returns whether it is a step of plans, rather than one of those that make a batch. */
    public boolean isPlanned() {
        return compareTo(PLACE) > 0;
    }

    /** Returns how many planes it fills. */
    public int outputs() {
        return outputs;
    }
}
