/* Makes the calls that a file lists, each as a letter and three numbers, and prints every result. */
#include <jglide_card.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LFB_MODE = 0x114, LFB = 0x400000, PITCH = 1030, ROWS = 1024 };

static uint32_t screen[ROWS][PITCH];
static int line;

static int scan_line(void *context) {
    return *(int *)context;
}

static uint32_t crc_of_front_buffer(jglide_card *card) {
    jglide_video_mode mode = {0};
    jglide_card_update_mode(card, &mode);
    uint32_t lfb_mode = jglide_card_read(card, LFB_MODE), crc = ~0u;
    jglide_card_write(card, LFB_MODE, 0, ~0u);
    for (int y = 0; y < mode.height; y++) {
        for (int x = 0; x < mode.width; x += 2) {
            crc ^= jglide_card_read(card, LFB + 2048 * y + 2 * x);
            for (int bit = 0; bit < 32; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
        }
    }
    jglide_card_write(card, LFB_MODE, lfb_mode, ~0u);
    return ~crc;
}

static void scan_out(jglide_card *card) {
    bool changed[ROWS];
    int rows = jglide_card_scan_out(card, screen, sizeof *screen, PITCH, ROWS, changed);
    uint32_t hash = 1, row_sum = 0;
    for (int y = 0; y < ROWS; y++) {
        row_sum += changed[y] ? y : 0;
        for (int x = 0; x < PITCH; x++) hash = 31 * hash + screen[y][x];
    }
    printf("%d rows, %u, %x\n", rows, row_sum, hash);
}

static void print_mode(jglide_card *card) {
    static jglide_video_mode mode;
    bool changed = jglide_card_update_mode(card, &mode);
    printf("%d: %d x %d, %d, %d, %d Hz, %d\n", changed, mode.width, mode.height, mode.total_lines, mode.retrace_lines,
        (int)mode.refresh_hz, mode.has_monitor);
}

int main(int argc, char **argv) {
    FILE *calls = fopen(argv[1], "rb");
    jglide_card *card = jglide_card_open(argc > 2 ? argv[2] : NULL);
    if (!card) return 1;
    const void *state = NULL;
    size_t state_bytes = 0;
    for (uint32_t call[4]; fread(call, sizeof call, 1, calls) == 1;) {
        uint32_t a = call[1], b = call[2], c = call[3];
        switch (call[0]) {
        case 'w': jglide_card_write(card, a, b, c); break;
        case 'b': jglide_card_write_words(card, a, call + 2, 2); break;
        case 'r': printf("%x\n", jglide_card_read(card, a)); break;
        case 'W': jglide_card_write_config(card, a, b, c); break;
        case 'R': printf("%x\n", jglide_card_read_config(card, a, b)); break;
        case 'a': jglide_card_map_at(card, a); break;
        case 'A': printf("%x\n", jglide_card_base_address(card)); break;
        case '0': jglide_card_reset(card); break;
        case 't': jglide_card_retrace(card); break;
        case 'l': line = a; jglide_card_set_beam(card, scan_line, &line); break;
        case 'm': print_mode(card); break;
        case 'o': scan_out(card); break;
        case 'f': printf("%x\n", crc_of_front_buffer(card)); break;
        case 's': state = jglide_card_save(card, &state_bytes); break;
        case 'S': printf("%d\n", jglide_card_restore(card, state, a && a < state_bytes ? a : state_bytes)); break;
        case 'c': jglide_card_capture(card); break;
        case 'e': puts(jglide_card_error(card) ? jglide_card_error(card) : "no error"); break;
        /* Polls, with b reads in each turn, until the bits of a are c. */
        case 'u': for (uint32_t status = ~c; (status & a) != c;) for (uint32_t i = 0; i < b; i++) status = jglide_card_read(card, 0); break;
        case 'p': puts("pause"); fflush(stdout); getchar(); break;
        }
    }
    jglide_card_close(card);
    return 0;
}
