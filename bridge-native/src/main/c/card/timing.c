#include "timing.h"

#include <string.h>

enum {
    WAIT_FOR_RETRACE = 1,
    LONGEST_WAIT = 256,
    /* The fields of status. */
    FIFOS_EMPTY = 0x0FFFF03F,
    OUTSIDE_RETRACE = 1 << 6,
    FBI_BUSY = 5 << 7,
    DISPLAYED_BUFFER_SHIFT = 10,
    SWAPS_PENDING_SHIFT = 28
};

static void show_next_buffer(struct timing *timing) {
    timing->displayed_buffer = (timing->displayed_buffer + 1) % timing->color_buffers;
    timing->retraces_since_swap = 0;
}

/* Swaps that do not wait follow at once. */
static void complete_oldest(struct timing *timing) {
    do {
        memmove(timing->waits, timing->waits + 1, --timing->pending * sizeof *timing->waits);
        show_next_buffer(timing);
    } while (timing->pending > 0 && timing->waits[0] == 0);
}

void timing_swap(struct timing *timing, uint32_t command) {
    int wait = timing->host_keeps_time && (command & WAIT_FOR_RETRACE) ? (int)(command >> 1 & 0xFF) + 1 : 0;
    if (timing->pending == MOST_PENDING_SWAPS) complete_oldest(timing);
    if (wait == 0 && timing->pending == 0) {
        show_next_buffer(timing);
    } else {
        timing->waits[timing->pending++] = wait;
    }
}

void timing_retrace(struct timing *timing) {
    timing->host_keeps_time = true;
    if (timing->retraces_since_swap < LONGEST_WAIT) timing->retraces_since_swap++;
    if (timing->pending > 0 && timing->waits[0] <= timing->retraces_since_swap) complete_oldest(timing);
}

void timing_forget_swaps(struct timing *timing) {
    timing->pending = timing->retraces_since_swap = 0;
}

/* The steps are uneven, or a loop that looks twice in each turn could miss the retrace for ever. */
static int look(struct timing *timing) {
    if (timing->scan_line) return timing->scan_line(timing->context);
    timing->seed = timing->seed * 1103515245 + 12345;
    int random = timing->seed >> 20;
    if (timing->line != 0 || random >= 1 << 11) timing->line += 1 + random % (1 + timing->total_lines / 8);
    if (timing->line >= timing->total_lines) timing->line = 0;
    return timing->line;
}

uint32_t timing_status(struct timing *timing) {
    return FIFOS_EMPTY
        | (look(timing) < timing->retrace_lines ? 0 : OUTSIDE_RETRACE)
        | (timing->pending > 0 ? FBI_BUSY : 0)
        | timing->displayed_buffer << DISPLAYED_BUFFER_SHIFT
        | timing->pending << SWAPS_PENDING_SHIFT;
}

uint32_t timing_v_retrace(struct timing *timing) {
    int line = look(timing);
    return line < timing->retrace_lines ? 0 : (line - timing->retrace_lines) & 0xFFF;
}
