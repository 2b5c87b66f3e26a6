package jglide.traces.inspect;

import java.io.IOException;
import jglide.api.Card;
import jglide.api.register.Address;
import jglide.api.register.LfbMode;
import jglide.api.register.Register;
import jglide.traces.TraceReader;
import jglide.traces.card.CardAccess;
import jglide.traces.play.CardPlayer;
import jglide.traces.play.Playthrough;

/** Steps through the accesses to a card. A run of writes to the linear frame buffer counts as one that paints. */
final class RegisterStepper extends Stepper {
    private static final int LFB_MODE = Address.of(Register.LFB_MODE), READ_BACK_BUFFER = LfbMode.READ_BUFFER.of(1);

    /** Whether the cursor stands at an access that has not been played yet. */
    private boolean ahead;

    RegisterStepper(TraceReader reader, Playthrough trace) {
        super(reader, trace);
    }

    @Override
    boolean step() throws IOException {
        if (!ahead && !cursor.nextCall()) {
            return false;
        }
        ahead = false;
        cursor.execute(trace.player());
        return true;
    }

    @Override
    NumberedCall nextPainting() throws IOException {
        while (step()) {
            if (isLfbWrite()) {
                return restOfLfbWrites();
            }
            if (cursor.endsFrame()
                    || !(cursor.action() instanceof CardAccess.Write write)
                    || write.drawsTriangle()
                    || Address.isRegister(write.address(), Register.FASTFILL_CMD)) {
                return NumberedCall.at(cursor);
            }
        }
        throw changed();
    }

    @Override
    long frames() {
        return super.frames() - (ahead && cursor.endsFrame() ? 1 : 0);
    }

    @Override
    boolean locked() {
        return false;
    }

    @Override
    void readBack(int width, int height, short[] into) {
        Card card = ((CardPlayer) trace.player()).card();
        int programMode = card.read32(LFB_MODE);
        card.write32(LFB_MODE, READ_BACK_BUFFER);
        for (int y = 0; y < height; y++) {
            for (int x = 0, pair = 0; x < width; x++) {
                pair = x % 2 == 0
                        ? card.read32(Address.LFB + Short.BYTES * (y * Address.LFB_ROW_PIXELS + x))
                        : pair >>> Short.SIZE;
                into[y * width + x] = (short) pair;
            }
        }
        card.write32(LFB_MODE, programMode);
    }

    private NumberedCall restOfLfbWrites() throws IOException {
        NumberedCall last = NumberedCall.at(cursor);
        while ((ahead = cursor.nextCall()) && isLfbWrite()) {
            step();
            last = NumberedCall.at(cursor);
        }
        return last;
    }

    private boolean isLfbWrite() {
        return cursor.action() instanceof CardAccess.Write write
                && write.address() >= Address.LFB
                && write.address() < Address.TEXTURE;
    }
}
