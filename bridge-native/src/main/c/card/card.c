/* The host's end of a card: it queues accesses for the JVM's CardSession, and answers what it can without asking. */
#ifdef _WIN32
#define JGLIDE_CARD_API __declspec(dllexport)
#else
#define JGLIDE_CARD_API __attribute__((visibility("default")))
#endif
#include "jglide_card.h"

#include <stdio.h>
#include <stdlib.h>

#include "channel.h"
#include "timing.h"

/* The parts of an address, and the registers that matter on this side. */
enum {
    OFFSET_MASK = 0xFFFFFF,
    REGION_MASK = 0xC00000,
    LFB = 0x400000,
    REGISTER_MASK = REGION_MASK | 0x3FC,
    STATUS = 0x000,
    SWAPBUFFER_CMD = 0x128,
    V_RETRACE = 0x204,
    VIDEO_DIMENSIONS = 0x20C,
    CLUT_DATA = 0x228,
    DAC_DATA = 0x22C,
    CONFIG_STATUS = 0x4C
};

static const uint32_t ALL_BITS = 0xFFFFFFFF;

struct jglide_card {
    struct channel channel;
    struct timing timing;

    /* Whether a write may have changed the mode, the base address, or what the timing takes from the JVM. */
    bool stale;
    jglide_video_mode mode;
    uint32_t base_address;

    /* The words of the last read, which hold while the channel stays at that position. */
    struct {
        const uint32_t *words;
        uint32_t address, count, position;
    } read;

    void *saved_state;
    bool failure_reported;
};

/* A message starts with its code in the top byte, and below that an address or some other number. */
static void begin(jglide_card *card, uint32_t code, uint32_t number) {
    channel_keep_room(&card->channel);
    channel_put(&card->channel, code << 24 | (number & OFFSET_MASK));
}

static void report_failure(jglide_card *card) {
    if (jglide_card_error(card) && !card->failure_reported) {
        card->failure_reported = true;
        card->mode.has_monitor = false;
        system_tell(jglide_card_error(card), true);
    }
}

/* Waits for the reply to the last message. Returns false if the card has failed. */
static bool ask(jglide_card *card) {
    bool answered = channel_await(&card->channel);
    report_failure(card);
    return answered;
}

static uint32_t take_word(jglide_card *card) {
    return *(const uint32_t *)channel_take(&card->channel, 4);
}

/* Has the JVM start on the queue, without waiting for it. */
static void flush(jglide_card *card) {
    channel_await_position(&card->channel, channel_load(&card->channel, TAKEN));
    report_failure(card);
}

static void refresh(jglide_card *card) {
    if (!card->stale) return;
    card->stale = false;
    begin(card, CARD_DESCRIBE, 0);
    if (!ask(card)) return;
    memcpy(&card->mode.refresh_hz, channel_take(&card->channel, sizeof(double)), sizeof(double));
    card->mode.width = take_word(card);
    card->mode.height = take_word(card);
    card->mode.total_lines = card->timing.total_lines = take_word(card);
    card->mode.retrace_lines = card->timing.retrace_lines = take_word(card);
    card->mode.has_monitor = take_word(card);
    card->timing.color_buffers = take_word(card);
    card->timing.displayed_buffer = take_word(card);
    card->base_address = take_word(card);
}

jglide_card *jglide_card_open(const char *board) {
    jglide_card *card = calloc(1, sizeof *card);
    if (!card) {
        system_tell("no memory for a card", true);
        return NULL;
    }
    card->channel = (struct channel)UNUSED_CHANNEL(card->channel, NULL);
    char board_setting[256];
    snprintf(board_setting, sizeof board_setting, "JGLIDE_BOARD=%s", board ? board : "");
    const char *settings[] = {"JGLIDE_CLIENT=card", board ? board_setting : NULL, NULL};
    /* A card is for one thread, which stays inside the channel so that a write costs no atomic operation. */
    channel_enter(&card->channel);
    channel_open(&card->channel, settings);
    card->stale = true;
    refresh(card);
    if (jglide_card_error(card)) {
        jglide_card_close(card);
        return NULL;
    }
    return card;
}

void jglide_card_close(jglide_card *card) {
    if (!card) return;
    flush(card);
    channel_leave(&card->channel);
    channel_close(&card->channel);
    channel_free(&card->channel);
    free(card->saved_state);
    free(card);
}

void jglide_card_reset(jglide_card *card) {
    begin(card, CARD_RESET, 0);
    timing_forget_swaps(&card->timing);
    card->timing.host_keeps_time = false;
    card->stale = true;
}

const char *jglide_card_error(const jglide_card *card) {
    return card->channel.state == CHANNEL_LOST ? card->channel.failure : NULL;
}

/* Whether a write here may change the answers that are given on this side. */
static bool is_followed(uint32_t address) {
    uint32_t target = address & REGISTER_MASK;
    return target == SWAPBUFFER_CMD || (target >= VIDEO_DIMENSIONS && target <= DAC_DATA);
}

static void write_aligned(jglide_card *card, uint32_t address, uint32_t value, uint32_t mask) {
    if (mask == 0) return;
    begin(card, CARD_WRITE_MASKED, address);
    channel_put(&card->channel, value);
    channel_put(&card->channel, mask);
    if ((address & REGISTER_MASK) == SWAPBUFFER_CMD) {
        timing_swap(&card->timing, value & mask);
        flush(card);
    } else if (is_followed(address) && (address & REGISTER_MASK) != CLUT_DATA) {
        card->stale = true;
    }
}

/* Kept out of line, so that the common write needs no stack frame. */
__attribute__((noinline)) static void write_any(jglide_card *card, uint32_t address, uint32_t value, uint32_t mask) {
    uint64_t values = (uint64_t)value << 8 * (address & 3), masks = (uint64_t)mask << 8 * (address & 3);
    write_aligned(card, address & ~3u, values, masks);
    write_aligned(card, (address & ~3u) + 4, values >> 32, masks >> 32);
}

void jglide_card_write(jglide_card *card, uint32_t address, uint32_t value, uint32_t mask) {
    if (UNLIKELY(mask != ALL_BITS || address & 3 || is_followed(address) || card->channel.cursor >= card->channel.limit)) {
        write_any(card, address, value, mask);
    } else {
        channel_put(&card->channel, CARD_WRITE << 24 | (address & OFFSET_MASK));
        channel_put(&card->channel, value);
    }
}

void jglide_card_write_words(jglide_card *card, uint32_t address, const uint32_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) jglide_card_write(card, address + 4 * i, words[i], ALL_BITS);
}

static uint32_t status(jglide_card *card) {
    refresh(card);
    return timing_status(&card->timing);
}

/* A guest that reads on through the linear frame buffer, with no write between, gets many words for each question. */
static uint32_t read_remote(jglide_card *card, uint32_t address) {
    bool holds = card->read.words && card->read.position == channel_position(&card->channel) && !jglide_card_error(card);
    uint32_t index = (address - card->read.address) / 4;
    if (holds && (address & REGION_MASK) == LFB && index < card->read.count) return card->read.words[index];
    uint32_t count = holds && (address & REGION_MASK) == LFB && index == card->read.count ? CARD_READ_AHEAD_WORDS : 1;
    begin(card, CARD_READ, address);
    channel_put(&card->channel, count);
    if (!ask(card)) return ALL_BITS;
    card->read.words = channel_take(&card->channel, 4 * count);
    card->read.address = address;
    card->read.count = count;
    card->read.position = channel_position(&card->channel);
    return card->read.words[0];
}

static uint32_t read_word(jglide_card *card, uint32_t address) {
    if ((address & REGISTER_MASK) == STATUS) return status(card);
    if ((address & REGISTER_MASK) != V_RETRACE) return read_remote(card, address & OFFSET_MASK);
    refresh(card);
    return timing_v_retrace(&card->timing);
}

uint32_t jglide_card_read(jglide_card *card, uint32_t address) {
    uint32_t shift = 8 * (address & 3), word = read_word(card, address & ~3u);
    return shift == 0 ? word : word >> shift | read_word(card, (address & ~3u) + 4) << (32 - shift);
}

void jglide_card_write_config(jglide_card *card, uint32_t offset, uint32_t value, int bytes) {
    begin(card, CARD_WRITE_CONFIG, offset);
    channel_put(&card->channel, value);
    channel_put(&card->channel, bytes);
    card->stale = true;
}

static uint32_t read_config_word(jglide_card *card, uint32_t offset) {
    if ((offset & 0xFC) == CONFIG_STATUS) return status(card);
    begin(card, CARD_READ_CONFIG, offset);
    return ask(card) ? take_word(card) : ALL_BITS;
}

uint32_t jglide_card_read_config(jglide_card *card, uint32_t offset, int bytes) {
    uint32_t value = 0, word = 0;
    for (int i = 0; i < bytes && i < 4; i++, offset++) {
        if (i == 0 || (offset & 3) == 0) word = read_config_word(card, offset);
        value |= (word >> 8 * (offset & 3) & 0xFF) << 8 * i;
    }
    return value;
}

void jglide_card_map_at(jglide_card *card, uint32_t base_address) {
    begin(card, CARD_MAP_AT, base_address >> 24);
    card->stale = true;
}

uint32_t jglide_card_base_address(jglide_card *card) {
    refresh(card);
    return card->base_address;
}

void jglide_card_retrace(jglide_card *card) {
    begin(card, CARD_RETRACE, 0);
    timing_retrace(&card->timing);
    flush(card);
}

void jglide_card_set_beam(jglide_card *card, int (*scan_line)(void *context), void *context) {
    card->timing.scan_line = scan_line;
    card->timing.context = context;
}

bool jglide_card_update_mode(jglide_card *card, jglide_video_mode *mode) {
    refresh(card);
    const jglide_video_mode *now = &card->mode;
    bool same = mode->refresh_hz == now->refresh_hz && mode->width == now->width && mode->height == now->height
        && mode->total_lines == now->total_lines && mode->retrace_lines == now->retrace_lines
        && mode->has_monitor == now->has_monitor;
    *mode = *now;
    return !same;
}

/* Pictures and save states pass through this memory. */
static char *apertures(const jglide_card *card) {
    return link_memory(card->channel.link) + APERTURES;
}

int jglide_card_scan_out(jglide_card *card, void *pixels, ptrdiff_t pitch, int width, int height, bool *changed) {
    refresh(card);
    if (changed && height > 0) memset(changed, 0, height * sizeof *changed);
    if (width > card->mode.width) width = card->mode.width;
    if (height > card->mode.height) height = card->mode.height;
    int changed_rows = 0;
    for (int y = 0; y < height && width > 0;) {
        begin(card, CARD_SCAN_OUT, y);
        if (!ask(card)) return -1;
        const char *source = apertures(card);
        for (int end = y + take_word(card); y < end && y < height; y++, source += 4 * card->mode.width) {
            char *row = (char *)pixels + y * pitch;
            if (memcmp(row, source, 4 * width) == 0) continue;
            memcpy(row, source, 4 * width);
            changed_rows++;
            if (changed) changed[y] = true;
        }
    }
    return changed_rows;
}

const void *jglide_card_save(jglide_card *card, size_t *bytes) {
    begin(card, CARD_SAVE, 0);
    *bytes = ask(card) ? take_word(card) : 0;
    free(card->saved_state);
    card->saved_state = *bytes > 0 ? malloc(*bytes) : NULL;
    return card->saved_state ? memcpy(card->saved_state, apertures(card), *bytes) : NULL;
}

bool jglide_card_restore(jglide_card *card, const void *state, size_t bytes) {
    /* No state is this long, and what follows a state is not read. */
    if (bytes > OFFSET_MASK) bytes = OFFSET_MASK;
    if (bytes > 0) memcpy(apertures(card), state, bytes);
    begin(card, CARD_RESTORE, bytes);
    if (!ask(card)) return false;
    int cause_bytes = take_word(card);
    if (cause_bytes > 0) {
        fprintf(stderr, "jglide: %.*s\n", cause_bytes, (const char *)channel_take(&card->channel, cause_bytes));
        return false;
    }
    timing_forget_swaps(&card->timing);
    card->stale = true;
    return true;
}

void jglide_card_capture(jglide_card *card) {
    begin(card, CARD_CAPTURE, 0);
}
