/* All that a channel needs from the operating system. linux.c and windows.c implement it. */
#ifndef JGLIDE_SYSTEM_H
#define JGLIDE_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The mode of fopen that reads bytes. On Linux it also keeps the file from the program's children. */
#ifdef _WIN32
#define SYSTEM_READ_MODE "rb"
#else
#define SYSTEM_READ_MODE "rbe"
#endif

/* The tie to one JVM: the shared memory, and the means by which either side wakes the other. */
struct link;

enum link_state { LINK_UP, LINK_JVM_ENDED, LINK_CLOSED_BY_PROGRAM };

/*
 * Starts `jglide serve` with some NAME=VALUE settings, which end with a null. If that fails, it returns null and
 * writes the cause into `failure`.
 */
struct link *link_open(const char *const settings[], char *failure, size_t failure_bytes);

/* Returns the memory that protocol.h lays out. The ring is mapped again behind itself, so no message is ever split. */
char *link_memory(const struct link *link);

enum link_state link_wake_jvm(struct link *link);

/* Sleeps until the JVM wakes the program, or a signal does. */
enum link_state link_sleep(struct link *link);

/* Hangs up. Unless another process shares the link, it waits for the JVM to end, so that any trace is complete. */
void link_close(struct link *link);

/* Releases the memory of a closed link. */
void link_free(struct link *link);

/* Tells the user: on standard error or, if there is none and the message is fatal, in a dialog. */
void system_tell(const char *message, bool fatal);

uint32_t system_process_id(void);

/* Reads a clock that never jumps. */
uint64_t system_nanoseconds(void);

#endif
