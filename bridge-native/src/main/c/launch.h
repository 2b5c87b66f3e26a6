/* Starts the JVM that draws. */
#ifndef JGLIDE_LAUNCH_H
#define JGLIDE_LAUNCH_H

#include <sys/types.h>

/* Returns JGLIDE_LAUNCHER, or else the jglide script beside the library, or else the one that it was built with. */
const char *find_launcher(void);

/* Runs `launcher serve` with the two descriptors. Returns 0, or an errno. */
int launch(const char *launcher, int socket, int memory, pid_t *child);

#endif
