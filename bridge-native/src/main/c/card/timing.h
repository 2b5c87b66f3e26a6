/*
 * What status and vRetrace depend on. A guest polls them far too often to ask the JVM, so this follows the same swaps and
 * retraces as its PendingSwaps and Beam. CardLibraryTest holds the two to the same answers.
 */
#ifndef JGLIDE_TIMING_H
#define JGLIDE_TIMING_H

#include <stdbool.h>
#include <stdint.h>

#pragma GCC visibility push(hidden)

enum { MOST_PENDING_SWAPS = 7 };

struct timing {
    /* These four are set from the JVM's answers. */
    int total_lines, retrace_lines, color_buffers, displayed_buffer;

    bool host_keeps_time;
    /* For each pending swap, oldest first, the retraces that must pass after the swap before it. */
    int waits[MOST_PENDING_SWAPS];
    int pending, retraces_since_swap;

    int (*scan_line)(void *context);
    void *context;
    /* The beam of a host that has no scan_line. */
    int line;
    uint32_t seed;
};

void timing_swap(struct timing *timing, uint32_t command);
void timing_retrace(struct timing *timing);
void timing_forget_swaps(struct timing *timing);
uint32_t timing_status(struct timing *timing);
uint32_t timing_v_retrace(struct timing *timing);

#pragma GCC visibility pop
#endif
