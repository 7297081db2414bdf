/* Loads, uses and unloads a library, as the host of a plug-in does. */

#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>

#include "check.h"

static void *use_once(void *path) {
    void *library = dlopen(path, RTLD_NOW);
    CHECK(library != NULL);
    int32_t (*send)(int32_t) = dlsym(library, "acmeSend");
    int32_t (*peek)(void) = dlsym(library, "acmePeekAtLastError");
    const char *(*name)(int32_t) = dlsym(library, "acmeGetErrorName");
    const char *(*description)(int32_t) = dlsym(library, "acmeGetErrorString");
    const char *(*message)(void) = dlsym(library, "acmeGetLastErrorMessage");
    CHECK(send && peek && name && description && message);

    CHECK(peek() == 0 && send(-1) == -1 && peek() == -1);
    CHECK_TEXT(message(), "ACME_ERR_BUSY (acme-radio:-1)", "acme-radio:-1");
    CHECK_TEXT(name(-1), "ACME_ERR_BUSY", "unnamed code");
    CHECK_TEXT(description(-1), "the channel is in use", "unnamed code");

    /* glibc would keep a library that had left a destructor on this thread. */
    CHECK(dlclose(library) == 0);
    CHECK(dlopen(path, RTLD_NOW | RTLD_NOLOAD) == NULL);
    return NULL;
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    for (int round = 0; round < 3; round++) {
        pthread_t thread;
        CHECK(pthread_create(&thread, NULL, use_once, argv[1]) == 0);
        CHECK(pthread_join(thread, NULL) == 0);
    }
    puts("ok");
    return 0;
}
