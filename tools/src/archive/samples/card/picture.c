/* A host that plays the guest's part too: it has the card draw a triangle, and writes the screen to picture.ppm. */
#include <jglide_card.h>
#include <stdio.h>
#include <stdlib.h>

static void set(jglide_card *card, uint32_t address, uint32_t value) {
    jglide_card_write(card, address, value, 0xFFFFFFFF);
}

int main(void) {
    jglide_card *card = jglide_card_open(NULL);
    if (!card) return 1;

    jglide_card_write_config(card, 0x40, 3, 4); /* initEnable */
    set(card, 0x214, 10 << 4);                  /* fbiInit1: rows of 10 tiles */
    set(card, 0x218, 150 << 11);                /* fbiInit2: buffers 150 pages apart */
    set(card, 0x20C, 480 << 16 | 639);          /* videoDimensions */

    const uint32_t corners[] = {320 * 16, 40 * 16, 40 * 16, 440 * 16, 600 * 16, 440 * 16};
    jglide_card_write_words(card, 0x008, corners, 6);
    set(card, 0x020, 255 << 12);                /* startR */
    set(card, 0x110, 0x4200);                   /* fbzMode: write colour to the back buffer */
    set(card, 0x080, 0);                        /* triangleCMD */
    set(card, 0x128, 0);                        /* swapbufferCMD */

    jglide_video_mode mode = {0};
    jglide_card_update_mode(card, &mode);
    uint32_t *screen = calloc(mode.width * mode.height, 4);
    FILE *file = fopen("picture.ppm", "wb");
    if (!screen || !file) return 1;
    int rows = jglide_card_scan_out(card, screen, 4 * mode.width, mode.width, mode.height, NULL);
    jglide_card_close(card);

    fprintf(file, "P6 %d %d 255\n", mode.width, mode.height);
    for (int i = 0; i < mode.width * mode.height; i++) {
        fprintf(file, "%c%c%c", screen[i] >> 16, screen[i] >> 8, screen[i]);
    }
    printf("%d x %d, %d rows changed\n", mode.width, mode.height, rows);
    free(screen);
    return fclose(file) != 0;
}
