/* The library's life in a process: its settings, the start and end of its JVM, and its errors. */
#include "library.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "vertices.h"

enum { MOST_SETTINGS = 16 };

uint32_t vertex_expiries[1 << HASH_BITS];

static void forget_vertices(void) {
    memset(vertex_expiries, 0, sizeof vertex_expiries);
}

struct channel channel = UNUSED_CHANNEL(channel, forget_vertices);
GrErrorCallbackFnc_t error_callback;

static const char *settings[MOST_SETTINGS + 1];

void jglideSet(const char *setting) {
    static int count;
    if (count < MOST_SETTINGS) settings[count++] = strdup(setting);
    else complain(FXFALSE, "jglideSet: more than %d settings", MOST_SETTINGS);
}

void complain(FxBool fatal, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (fatal || !error_callback) system_tell(message, fatal);
    if (error_callback) error_callback(message, fatal);
}

void report_overlap(const char *call) {
    static bool told;
    if (__atomic_exchange_n(&told, true, __ATOMIC_RELAXED)) return;
    complain(FXFALSE, "%s was called during another Glide call, by a second thread or a signal handler; such calls are dropped", call);
}

/* The JVM's errors are never fatal, since the library goes on and a program's callback would often exit. */
void report_errors(void) {
    char message[sizeof channel.failure];
    while (channel_take_error(&channel, message)) complain(FXFALSE, "%s", message);
    if (channel.failure[0]) {
        strcpy(message, channel.failure);
        channel.failure[0] = 0;
        complain(FXTRUE, "%s; Glide calls now do nothing", message);
    }
}

void make_room(void) {
    if (channel.state == CHANNEL_UNUSED) channel_open(&channel, settings);
    channel_make_room(&channel);
}

__attribute__((destructor)) static void unload(void) {
    channel_close(&channel);
    channel_free(&channel);
}
