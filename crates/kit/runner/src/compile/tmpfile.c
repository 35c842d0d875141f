/* The C library makes temporary files in /tmp, where a confined program may not write.
 * This version makes them in the program's own folder. It is valid as C and as C++. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

FILE *tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    int descriptor = mkstemp(name);
    if (descriptor < 0) return NULL;
    unlink(name);
    return fdopen(descriptor, "w+b");
}
