package jglide.tools.scenes.spans;

import static jglide.tools.scenes.pipeline.GlideWindow.HEIGHT;
import static jglide.tools.scenes.pipeline.GlideWindow.WIDTH;

import java.util.Arrays;

/** Divides each row into runs, from left to right, that belong to the nearest polygon. No work is done per pixel. */
final class VisibleRuns {
    /** The polygon number ("owner") of pixels that no polygon covers. Its 1/z is 0. */
    static final int NOBODY = 0;

    private static final int END_BITS = 10, END_MASK = (1 << END_BITS) - 1;

    /** A run is packed with its owner in the high bits, and its end (exclusive) in the low bits. */
    private final int[][] rows = new int[HEIGHT][WIDTH];

    private final int[] counts = new int[HEIGHT];

    /** Three numbers for each owner: 1/z at the origin, and its gradients in x and y. */
    private double[] planes = new double[3 << 12];

    /** Where the last search ended. The next is mostly one row down, and ends close by. */
    private int hint;

    void clear() {
        for (int[] row : rows) {
            row[0] = run(NOBODY, WIDTH);
        }
        Arrays.fill(counts, 1);
    }

    int count(int y) {
        return counts[y];
    }

    int owner(int y, int index) {
        return rows[y][index] >> END_BITS;
    }

    int end(int y, int index) {
        return rows[y][index] & END_MASK;
    }

    /** Sets the plane equation of 1/z for the next owner. Owners count from 1. */
    void declare(int owner, double origin, double stepX, double stepY) {
        if (3 * owner == planes.length) {
            planes = Arrays.copyOf(planes, 2 * planes.length);
        }
        planes[3 * owner] = origin;
        planes[3 * owner + 1] = stepX;
        planes[3 * owner + 2] = stepY;
    }

    /** Gives an owner those pixels of a row, from {@code from} to before {@code to}, where it is the nearest so far. */
    void insert(int y, int from, int to, int owner) {
        int[] row = rows[y];
        double atLeft = atLeft(owner, y), step = step(owner);
        for (int x = from, index = find(y, from); x < to; index++) {
            int other = row[index] >> END_BITS, end = Math.min(row[index] & END_MASK, to);
            if (end > x) {
                double lead = atLeft - atLeft(other, y), gain = step - step(other);
                boolean winsFirst = lead + gain * x > 0, winsLast = lead + gain * (end - 1) > 0;
                if (winsFirst || winsLast) {
                    int crossing = winsFirst == winsLast ? 0 : Math.clamp((int) (-lead / gain) + 1, x + 1, end - 1);
                    index = claim(y, index, winsFirst ? x : crossing, winsLast ? end : crossing, owner);
                }
                x = end;
            }
        }
    }

    /** Returns whether all these pixels of a row are nearer than a 1/z. */
    boolean isNearer(int y, int from, int to, double oow) {
        for (int x = from, index = find(y, from); x < to; index++) {
            int owner = owner(y, index), end = Math.min(end(y, index), to);
            if (atLeft(owner, y) + step(owner) * (step(owner) > 0 ? x : end - 1) <= oow) {
                return false;
            }
            x = end;
        }
        return true;
    }

    private int find(int y, int x) {
        int index = Math.min(hint, counts[y] - 1);
        while (index > 0 && end(y, index - 1) > x) {
            index--;
        }
        while (end(y, index) <= x) {
            index++;
        }
        hint = index;
        return index;
    }

    /** Gives part of a run to a new owner, and returns the index of the run that then holds that part. */
    private int claim(int y, int index, int from, int to, int owner) {
        int[] row = rows[y];
        int loser = owner(y, index);
        boolean leavesLeft = from > (index == 0 ? 0 : end(y, index - 1));
        int place = leavesLeft ? index + 1 : index > 0 && owner(y, index - 1) == owner ? index - 1 : index;
        int following = to < end(y, index) ? index : index + 1;
        if (following != place + 1) {
            System.arraycopy(row, following, row, place + 1, counts[y] - following);
            counts[y] += place + 1 - following;
        }
        if (leavesLeft) {
            row[index] = run(loser, from);
        }
        row[place] = run(owner, to);
        return place;
    }

    private double atLeft(int owner, int y) {
        return planes[3 * owner] + planes[3 * owner + 2] * y;
    }

    private double step(int owner) {
        return planes[3 * owner + 1];
    }

    private static int run(int owner, int end) {
        return owner << END_BITS | end;
    }
}
