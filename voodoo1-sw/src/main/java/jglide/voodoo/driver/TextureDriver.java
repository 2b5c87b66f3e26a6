package jglide.voodoo.driver;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import jglide.api.TexInfo;
import jglide.api.TextureLayout;
import jglide.api.constants.Aspect;
import jglide.api.constants.BaseRange;
import jglide.api.constants.ClampMode;
import jglide.api.constants.CombineFactor;
import jglide.api.constants.CombineFunction;
import jglide.api.constants.FilterMode;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;
import jglide.api.constants.MipMapMode;
import jglide.api.constants.NccTable;
import jglide.api.constants.TextureFormat;
import jglide.api.constants.TextureTable;
import jglide.api.constants.Tmu;
import jglide.api.register.Address;
import jglide.api.register.Register;
import jglide.api.register.TextureDetail;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.api.spi.Checks;
import jglide.api.spi.ManagedTexture;
import jglide.api.spi.TextureManager;
import jglide.voodoo.chip.Chip;

/** The calls that load, select and filter textures. */
final class TextureDriver {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final Lod[] FIRST_LEVEL_OF_RANGE = {Lod.GR_LOD_256, Lod.GR_LOD_128, Lod.GR_LOD_64, Lod.GR_LOD_32};
    private static final int LAST_PALETTE_ENTRY = 255;
    private static final int PALETTE_PORT = Register.NCC_TABLE + 4;
    private static final int PALETTE_WRITE = 1 << 31;

    private final NccCache[] nccCaches;
    private final Chip chip;
    private final DrawingState state;
    private final Checks check;
    private final TextureManager managed;

    TextureDriver(Chip chip, DrawingState state, Checks check, TextureManager managed) {
        this.chip = chip;
        this.state = state;
        this.check = check;
        this.managed = managed;
        nccCaches = new NccCache[state.tmus.length];
        Arrays.setAll(nccCaches, _ -> new NccCache());
    }

    private TmuState unit(Tmu tmu) {
        return state.tmus[tmu.value()];
    }

    void grTexSource(Tmu tmu, int address, LevelMask evenOdd, TexInfo info) {
        String call = "grTexSource";
        if (check.openTmu(call, tmu) && check.legal(call, evenOdd) && check.shape(call, info)) {
            TmuState unit = unit(tmu);
            unit.select(
                    address - TextureLayout.levelOffset(evenOdd, info.largeLod(), info.aspect(), info.format()),
                    evenOdd,
                    info);
            unit.sendSelection();
        }
    }

    void grTexMultibase(Tmu tmu, boolean enable) {
        if (check.openTmu("grTexMultibase", tmu)) {
            unit(tmu).lod.set(TextureLod.MULTIBASE, enable).send();
        }
    }

    void grTexMultibaseAddress(Tmu tmu, BaseRange range, int address, LevelMask evenOdd, TexInfo info) {
        String call = "grTexMultibaseAddress";
        if (check.openTmu(call, tmu)
                && check.present(call, "info", info)
                && check.legal(call, range, evenOdd, info.aspect(), info.format())) {
            int offset = TextureLayout.levelOffset(
                    evenOdd, FIRST_LEVEL_OF_RANGE[range.value()], info.aspect(), info.format());
            unit(tmu).setBase(range.value(), address - offset).send();
        }
    }

    /** The TMU stores texels by its sampling registers, so a download sets those and then puts them back. */
    void loadRows(
            Tmu tmu,
            int address,
            Lod lod,
            Lod largeLod,
            Aspect aspect,
            TextureFormat format,
            LevelMask evenOdd,
            byte[] data,
            int offset,
            int firstRow,
            int lastRow) {
        TmuState unit = unit(tmu);
        unit.bases[0].override((address - TextureLayout.levelOffset(evenOdd, largeLod, aspect, format)) >>> 3);
        unit.mode.override(TextureMode.FORMAT.of(format.value()) | TextureMode.SEQUENTIAL_8_BIT_DOWNLOAD.mask());
        unit.lod.override(TmuState.layoutBits(evenOdd, aspect) | TextureLod.MIN.of(largeLod.value() << 2));
        int level = Address.TEXTURE | Address.TEXTURE_TMU.of(tmu.value()) | Address.TEXTURE_LEVEL.of(lod.value());
        int rowBytes = TextureLayout.rowBytes(lod, aspect, format);
        for (int row = firstRow, from = offset; row <= lastRow; row++, from += rowBytes) {
            int target = level | Address.TEXTURE_ROW.of(row);
            if (rowBytes >= Integer.BYTES) {
                chip.writeBurst(target, data, from, rowBytes);
            } else {
                chip.write32(target, (data[from] & 0xFF) | (rowBytes == 2 ? (data[from + 1] & 0xFF) << 8 : 0));
            }
        }
        unit.sendSelection();
    }

    void grTexDownloadTable(Tmu tmu, TextureTable type, byte[] data) {
        loadTable("grTexDownloadTable", tmu, type, data, 0, LAST_PALETTE_ENTRY);
    }

    void grTexDownloadTablePartial(Tmu tmu, TextureTable type, byte[] data, int first, int last) {
        loadTable("grTexDownloadTablePartial", tmu, type, data, first, last);
    }

    /** The range applies to a palette; an NCC table is always loaded whole. */
    private void loadTable(String call, Tmu tmu, TextureTable type, byte[] data, int first, int last) {
        if (!check.openTmu(call, tmu) || !check.legal(call, type)) {
            return;
        }
        if (!type.equals(TextureTable.GR_TEXTABLE_PALETTE)) {
            if (check.holds(call, "data", data, TextureLayout.NCC_TABLE_BYTES)) {
                loadNccTable(unit(tmu), type.value(), data);
            }
        } else if (check.range(call, "entries", first, last, LAST_PALETTE_ENTRY)
                && check.holds(call, "data", data, (last + 1L) * Integer.BYTES)) {
            for (int entry = first; entry <= last; entry++) {
                // The word carries the upper seven bits of the index, and the register's number the lowest.
                int rgb = (int) WORD.get(data, entry * Integer.BYTES) & 0xFFFFFF;
                chip.writeRegister(
                        unit(tmu).chipSelect, PALETTE_PORT + (entry & 7), PALETTE_WRITE | (entry >> 1) << 24 | rgb);
            }
        }
    }

    private void loadNccTable(TmuState unit, int table, byte[] data) {
        for (int word = 0; word < Register.NCC_TABLE_WORDS; word++) {
            int value = (int) WORD.get(data, TextureLayout.NCC_PACKED_OFFSET + word * Integer.BYTES);
            chip.writeRegister(unit.chipSelect, Register.NCC_TABLE + table * Register.NCC_TABLE_WORDS + word, value);
        }
    }

    void grTexNCCTable(Tmu tmu, NccTable table) {
        String call = "grTexNCCTable";
        if (check.openTmu(call, tmu) && check.legal(call, table)) {
            unit(tmu).mode.set(TextureMode.NCC_SELECT, table.value()).send();
        }
    }

    void grTexClampMode(Tmu tmu, ClampMode s, ClampMode t) {
        String call = "grTexClampMode";
        if (check.openTmu(call, tmu) && check.legal(call, s, t)) {
            unit(tmu).setClamps(s, t).send();
        }
    }

    void grTexFilterMode(Tmu tmu, FilterMode min, FilterMode mag) {
        String call = "grTexFilterMode";
        if (check.openTmu(call, tmu) && check.legal(call, min, mag)) {
            unit(tmu).setFilters(min, mag).send();
        }
    }

    void grTexMipMapMode(Tmu tmu, MipMapMode mode, boolean lodBlend) {
        String call = "grTexMipMapMode";
        if (check.openTmu(call, tmu) && check.legal(call, mode)) {
            TmuState unit = unit(tmu);
            setMipMapMode(unit, mode, lodBlend);
            unit.limitLevels();
            unit.chooseParity();
            unit.mode.send();
            unit.lod.send();
        }
    }

    private void setMipMapMode(TmuState unit, MipMapMode mode, boolean lodBlend) {
        unit.mipmapped = !mode.equals(MipMapMode.GR_MIPMAP_DISABLE);
        unit.mode
                .set(TextureMode.LOD_DITHER, state.allowLodDither && mode.equals(MipMapMode.GR_MIPMAP_NEAREST_DITHER))
                .set(TextureMode.TRILINEAR, lodBlend);
    }

    void grTexLodBiasValue(Tmu tmu, float bias) {
        if (check.openTmu("grTexLodBiasValue", tmu)) {
            unit(tmu).setBias(bias).send();
        }
    }

    void grTexDetailControl(Tmu tmu, int lodBias, int scale, float max) {
        if (check.openTmu("grTexDetailControl", tmu)) {
            unit(tmu)
                    .detail
                    .set(TextureDetail.BIAS, lodBias)
                    .set(TextureDetail.SCALE, scale)
                    .set(TextureDetail.MAX, (int) (max * 255))
                    .send();
        }
    }

    void grTexCombine(
            Tmu tmu,
            CombineFunction rgbFunction,
            CombineFactor rgbFactor,
            CombineFunction alphaFunction,
            CombineFactor alphaFactor,
            boolean rgbInvert,
            boolean alphaInvert) {
        String call = "grTexCombine";
        if (check.openTmu(call, tmu) && check.legal(call, rgbFunction, rgbFactor, alphaFunction, alphaFactor)) {
            TmuState unit = unit(tmu);
            unit.mode
                    .set(TextureMode.COLOR_COMBINE, CombineEquations.encode(rgbFunction, rgbFactor, rgbInvert))
                    .set(TextureMode.ALPHA_COMBINE, CombineEquations.encode(alphaFunction, alphaFactor, alphaInvert))
                    .send();
            unit.chooseParity();
            unit.lod.send();
            state.chooseAttributes();
        }
    }

    void guTexSource(int id) {
        String call = "guTexSource";
        if (id == TextureManager.NO_TEXTURE || !check.window(call) || !managed.has(call, id)) {
            return;
        }
        ManagedTexture texture = managed.get(id);
        ManagedTexture.Sampling sampling = texture.sampling();
        TmuState unit = unit(texture.tmu());
        unit.managedId = id;
        setMipMapMode(unit, sampling.mipMapMode(), sampling.lodBlend());
        unit.setClamps(sampling.s(), sampling.t());
        unit.setFilters(sampling.min(), sampling.mag());
        unit.setBias(sampling.lodBias()).set(TextureLod.MULTIBASE, false);
        unit.select(texture.base(), texture.evenOdd(), texture.shape());
        // Glide chooses the odd levels when it allocates a blended texture, but not when it changes one.
        if (sampling.lodBlend() && !texture.changed() && !texture.evenOdd().equals(LevelMask.GR_MIPMAPLEVELMASK_EVEN)) {
            unit.lod.set(TextureLod.ODD, true);
        }
        unit.mode.set(
                TextureMode.NCC_SELECT,
                TextureLayout.usesNccTable(texture.shape().format()) ? nccTableFor(id, texture) : 0);
        unit.sendSelection();
    }

    private int nccTableFor(int id, ManagedTexture texture) {
        NccCache cache = nccCaches[texture.tmu().value()];
        int table = cache.find(id);
        if (table < 0) {
            table = cache.claim(id);
            loadNccTable(unit(texture.tmu()), table, texture.nccTable());
        }
        return table;
    }

    int guTexGetCurrentMipMap(Tmu tmu) {
        return check.tmu("guTexGetCurrentMipMap", tmu) ? unit(tmu).managedId : TextureManager.NO_TEXTURE;
    }

    void deselectManagedTextures() {
        for (int unit = 0; unit < nccCaches.length; unit++) {
            state.tmus[unit].managedId = TextureManager.NO_TEXTURE;
            nccCaches[unit].forget();
        }
    }

    void save(DataOutput out) throws IOException {
        for (NccCache cache : nccCaches) {
            cache.save(out);
        }
    }

    void restore(DataInput in) throws IOException {
        for (NccCache cache : nccCaches) {
            cache.restore(in);
        }
    }
}
