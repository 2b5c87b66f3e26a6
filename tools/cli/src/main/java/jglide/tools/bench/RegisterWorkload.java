package jglide.tools.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import jglide.api.Card;
import jglide.traces.RegisterReader;
import jglide.traces.card.CardWrites;
import jglide.traces.expect.FrameChecksums;
import jglide.traces.play.CardPlayer;

/** Writes to the card. A stream does not say what is right, so each pass must give the frames of the first. */
public final class RegisterWorkload implements Workload {
    private final List<CardWrites> frames;
    private final Card card;
    private final List<Integer> firstPass = new ArrayList<>();

    /** Takes over a card, to play each frame's writes on. */
    public RegisterWorkload(List<CardWrites> frames, Card card) {
        CardPlayer.start(card);
        this.frames = frames;
        this.card = card;
    }

    /** Reads the writes of each frame. Those after the last frame are of no use here. */
    public static List<CardWrites> decode(RegisterReader stream) throws IOException {
        List<CardWrites> frames = new ArrayList<>();
        for (CardWrites frame = new CardWrites(); stream.read(frame); ) {
            if (frame.endsFrame()) {
                frames.add(frame);
                frame = new CardWrites();
            }
        }
        return frames;
    }

    @Override
    public int frames() {
        return frames.size();
    }

    @Override
    public void warmUp() {
        card.warmUp();
    }

    @Override
    public void draw(int frame) {
        CardWrites writes = frames.get(frame);
        writes.play(card, 0, writes.size());
    }

    @Override
    public void endPass() {
        CardPlayer.start(card);
    }

    @Override
    public List<String> verify() {
        FrameChecksums checksums = new FrameChecksums();
        List<String> wrong = new ArrayList<>();
        for (int frame = 0; frame < frames(); frame++) {
            draw(frame);
            int color = checksums.color(card.display());
            if (frame == firstPass.size()) {
                firstPass.add(color);
            } else if (color != firstPass.get(frame)) {
                wrong.add("frame " + frame + " differs from the first pass");
            }
        }
        endPass();
        return wrong;
    }

    @Override
    public void close() {
        card.close();
    }
}
