#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* It ends with _exit, because an atexit handler may not call exit. */
#define CHECK(condition)                                                            \
    do {                                                                            \
        if (!(condition)) {                                                         \
            fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition); \
            _exit(1);                                                               \
        }                                                                           \
    } while (0)

/* Built with -DNO_TEXT, a program expects libraries built with --cfg retcode_no_text. */
#ifdef NO_TEXT
#define CHECK_TEXT(actual, with_text, without) CHECK(strcmp(actual, without) == 0)
#else
#define CHECK_TEXT(actual, with_text, without) CHECK(strcmp(actual, with_text) == 0)
#endif

#endif
