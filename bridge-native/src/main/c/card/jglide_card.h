/*
 * jglide's Voodoo Graphics card, for emulators in C and C++. Link with -ljglide_card.
 *
 * A card draws in a Java process of its own. Writes are queued and return at once, and the status and vRetrace
 * registers are answered here; other reads wait for the queue. One thread at a time may use a card.
 */
#ifndef JGLIDE_CARD_H
#define JGLIDE_CARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef JGLIDE_CARD_API
#define JGLIDE_CARD_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct jglide_card jglide_card;

/*
 * Opens a card as it is at power-on. The board is "2,1,2" or the like: MB of frame buffer, TMUs, and MB for each TMU.
 * NULL leaves it to JGLIDE_BOARD. JGLIDE_SCALE makes the picture 2, 3 or 4 times as wide and high, which the guest cannot
 * tell. On failure it returns NULL, with the cause on stderr.
 */
JGLIDE_CARD_API jglide_card *jglide_card_open(const char *board);

/* Completes any recording, and ends the Java process. It accepts NULL. */
JGLIDE_CARD_API void jglide_card_close(jglide_card *card);

/* Returns the card to its power-on state. */
JGLIDE_CARD_API void jglide_card_reset(jglide_card *card);

/*
 * Returns NULL while the card works. Once its Java process is found to have ended, it returns the cause, which has also
 * gone to stderr. The card then gives up the monitor, ignores writes, and reads as all ones but for status and vRetrace.
 */
JGLIDE_CARD_API const char *jglide_card_error(const jglide_card *card);

/* The bus. An address is a byte offset in the card's 16 MB, whose higher bits are ignored. An unaligned access becomes two. */

/* The mask has the bits that are written: 0xFFFFFFFF for 32 bits, and 0xFFFF for 16. */
JGLIDE_CARD_API void jglide_card_write(jglide_card *card, uint32_t address, uint32_t value, uint32_t mask);

/* Writes whole words to consecutive addresses. */
JGLIDE_CARD_API void jglide_card_write_words(jglide_card *card, uint32_t address, const uint32_t *words, size_t count);

JGLIDE_CARD_API uint32_t jglide_card_read(jglide_card *card, uint32_t address);

/* These take from 1 to 4 bytes at any offset of PCI configuration space. */
JGLIDE_CARD_API void jglide_card_write_config(jglide_card *card, uint32_t offset, uint32_t value, int bytes);
JGLIDE_CARD_API uint32_t jglide_card_read_config(jglide_card *card, uint32_t offset, int bytes);

/* Does what a BIOS does: gives the card a physical address, a multiple of 16 MB, and lets it answer there. */
JGLIDE_CARD_API void jglide_card_map_at(jglide_card *card, uint32_t base_address);

/* Returns that address, or 0 while the command register forbids the card to answer. */
JGLIDE_CARD_API uint32_t jglide_card_base_address(jglide_card *card);

/* Time. A host that calls neither of these gets swaps that never wait, and a beam that moves on at each read. */

/* Tells that a vertical retrace begins. From the first call until a reset, swaps wait for retraces by their interval. */
JGLIDE_CARD_API void jglide_card_retrace(jglide_card *card);

/* Names a function that returns the line being scanned, from 0 at the retrace to total_lines - 1; or NULL for none. */
JGLIDE_CARD_API void jglide_card_set_beam(jglide_card *card, int (*scan_line)(void *context), void *context);

/* The display. */

typedef struct jglide_video_mode {
    double refresh_hz;
    /* The size of the picture that jglide_card_scan_out() delivers. */
    int32_t width, height;
    /* The lines from one retrace to the next, and how many of them the retrace lasts. */
    int32_t total_lines, retrace_lines;
    /* Whether the monitor shows this card, and not the VGA card that passes through it. */
    bool has_monitor;
} jglide_video_mode;

/* Brings a mode up to date, and returns whether that changed it. It is cheap enough to call at every retrace. */
JGLIDE_CARD_API bool jglide_card_update_mode(jglide_card *card, jglide_video_mode *mode);

/*
 * Brings a copy of the monitor's picture up to date, as 32-bit 0x00RRGGBB after gamma and blanking. Row y starts `pitch`
 * times y bytes after `pixels`, and nothing is written beyond `width` and `height`. If `changed` is not NULL, each of its
 * `height` flags is set to whether that row differed. It returns how many did, or -1 if the card has failed.
 */
JGLIDE_CARD_API int jglide_card_scan_out(
    jglide_card *card, void *pixels, ptrdiff_t pitch, int width, int height, bool *changed);

/* Save states and recording. */

/* Returns the card's state, which is valid until the next save or the close; or NULL if the card has failed. */
JGLIDE_CARD_API const void *jglide_card_save(jglide_card *card, size_t *bytes);

/* Continues from a state. If it returns false the cause is on stderr, and the card is unchanged. */
JGLIDE_CARD_API bool jglide_card_restore(jglide_card *card, const void *state, size_t bytes);

/* Under `jglide record --last N` or `--next N`, asks for a capture at the end of this frame. Bind it to a key. */
JGLIDE_CARD_API void jglide_card_capture(jglide_card *card);

#ifdef __cplusplus
}
#endif
#endif
