/* Calls two libraries from several threads, from their destructors and after main. */

#include <errno.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>

#include "check.h"

enum { ACME_OK, ACME_SENDING, ACME_WEAK, ACME_ERR_BUSY = -1, ACME_ERR_INTERNAL = -2 };

int32_t acmeGetLastError(void);
int32_t acmePeekAtLastError(void);
const char *acmeGetLastErrorMessage(void);
const char *acmeGetErrorName(int32_t code);
const char *acmeGetErrorString(int32_t code);
int32_t acmeSend(int32_t outcome);
int32_t acmeTune(const char *reason);
int32_t acmePanic(int32_t channel);
int32_t acmePanicTwice(void);
int32_t acmeLog(int32_t outcome);
int32_t acmeLogGetLastError(void);

ssize_t disk_write(ssize_t outcome);
int32_t disk_last_error(void);
const char *disk_error_name(int32_t code);
const char *disk_flags_name(int32_t code);

enum { THREADS = 8, ROUNDS = 200, DESTRUCTOR_ROUNDS = 3 };

struct worker {
    pthread_t thread;
    int32_t own_code;
    /* What the thread's slot holds when the thread returns. */
    int32_t left_behind;
    int destructor_rounds;
};

static pthread_barrier_t barrier;
static pthread_key_t key;

static void check_strings(void) {
    CHECK_TEXT(acmeGetErrorName(ACME_OK), "ACME_OK", "success");
    CHECK_TEXT(acmeGetErrorString(ACME_OK), "the call worked", "success");
    CHECK_TEXT(acmeGetErrorName(ACME_ERR_BUSY), "ACME_ERR_BUSY", "unnamed code");
    CHECK_TEXT(acmeGetErrorString(ACME_ERR_BUSY), "the channel is in use", "unnamed code");
    CHECK_TEXT(acmeGetErrorString(ACME_ERR_INTERNAL), "ACME_ERR_INTERNAL", "unnamed code");
    CHECK_TEXT(disk_error_name(-ENOSPC), "ENOSPC", "unnamed code");
    CHECK_TEXT(disk_flags_name(-ENOSPC), "ENOSPC", "unnamed code");
    CHECK_TEXT(disk_flags_name(0x3), "DISK_CRC + DISK_LATE", "unnamed code");
    CHECK_TEXT(disk_flags_name(0x6), "DISK_LATE + ?", "unnamed code");
    CHECK(strcmp(acmeGetErrorName(INT32_MIN), "unlisted code") == 0);
    CHECK(strcmp(acmeGetErrorString(INT32_MAX), "unlisted code") == 0);
    CHECK(strcmp(disk_error_name(512), "success") == 0);
}

/* Expects empty slots, and leaves them empty. */
static void check_slots(void) {
    CHECK(acmeSend(ACME_ERR_BUSY) == ACME_ERR_BUSY);
    CHECK(acmeSend(ACME_OK) == ACME_OK);
    CHECK(acmeSend(ACME_SENDING) == ACME_SENDING);
    CHECK(acmeSend(ACME_WEAK) == ACME_WEAK);
    CHECK(acmeLogGetLastError() == 0 && disk_last_error() == 0);

    /* One domain, in two libraries. */
    CHECK(acmeLog(-EINVAL) == -EINVAL && disk_write(-ENOSPC) == -ENOSPC && disk_write(512) == 512);
    CHECK(disk_last_error() == -ENOSPC);
    CHECK(acmeLogGetLastError() == -EINVAL);

    CHECK(acmePeekAtLastError() == ACME_ERR_BUSY);
    CHECK(acmeGetLastError() == ACME_ERR_BUSY);
    CHECK(acmeGetLastError() == ACME_OK);

    CHECK(acmePanic(7) == ACME_ERR_INTERNAL && acmeGetLastError() == ACME_ERR_INTERNAL);
    CHECK(acmePanicTwice() == ACME_ERR_INTERNAL && acmeGetLastError() == ACME_ERR_INTERNAL);
}

static int ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

/* It leaves the slot empty. */
static void check_messages(void) {
    CHECK(acmeSend(ACME_ERR_BUSY) == ACME_ERR_BUSY);
    const char *message = acmeGetLastErrorMessage();
    CHECK(acmeSend(ACME_OK) == ACME_OK && acmeSend(ACME_WEAK) == ACME_WEAK);
    CHECK(acmeLog(-EIO) == -EIO && acmeLogGetLastError() == -EIO);
    CHECK(acmeGetLastError() == ACME_ERR_BUSY);
    CHECK_TEXT(message, "ACME_ERR_BUSY (acme-radio:-1)", "acme-radio:-1");

    CHECK(acmePanic(7) == ACME_ERR_INTERNAL);
    CHECK(ends_with(acmeGetLastErrorMessage(), ": panicked: a bug on channel 7"));

    CHECK(acmeTune("no antenna") == ACME_ERR_BUSY && acmeGetLastError() == ACME_ERR_BUSY);
    message = acmeGetLastErrorMessage();
    CHECK(strncmp(message, "tune: ", 6) == 0 && strstr(message, " at c-api/radio/lib.rs:"));
    CHECK(ends_with(message, ": no antenna"));
}

/* It leaves a message on the heap, which the thread's exit must free. */
static void check_long_messages(char letter) {
    char reason[5000] = {0};
    memset(reason, letter, sizeof reason - 1);
    CHECK(acmeTune(reason) == ACME_ERR_BUSY);
    /* The old message is an argument of the call that replaces it. */
    CHECK(acmeTune(acmeGetLastErrorMessage()) == ACME_ERR_BUSY);
    const char *message = acmeGetLastErrorMessage();
    /* Every thread has now failed with a letter of its own. */
    pthread_barrier_wait(&barrier);
    CHECK(ends_with(message, reason) && strstr(message, ": tune: "));
}

/* It sets its key again, so that it also runs after every other destructor has had a turn. */
static void on_thread_exit(void *argument) {
    struct worker *worker = argument;
    CHECK(acmeGetLastError() == worker->left_behind);
    /* The long message was freed before this destructor ran, and its start remains. */
    if (worker->left_behind == ACME_ERR_BUSY)
        CHECK(ends_with(acmeGetLastErrorMessage(), "..."));
    check_slots();
    check_messages();
    check_strings();
    worker->left_behind = acmeSend(worker->own_code);
    if (++worker->destructor_rounds < DESTRUCTOR_ROUNDS)
        CHECK(pthread_setspecific(key, worker) == 0);
}

static void *work(void *argument) {
    struct worker *worker = argument;
    CHECK(pthread_setspecific(key, worker) == 0);
    CHECK(acmePeekAtLastError() == ACME_OK && *acmeGetLastErrorMessage() == 0);
    check_slots();
    check_messages();
    for (int round = 0; round < ROUNDS; round++) {
        int32_t code = worker->own_code + round * THREADS;
        CHECK(acmeSend(code) == code && disk_write(-code) == -code);
        /* Every thread has now failed, so a shared slot would hold another's code. */
        pthread_barrier_wait(&barrier);
        CHECK(acmeGetLastError() == code && disk_last_error() == -code);
    }
    check_long_messages('a' + worker->own_code % 26);
    worker->left_behind = acmePeekAtLastError();
    return NULL;
}

/* This thread's first call comes from its destructor. */
static void *idle(void *worker) {
    CHECK(pthread_setspecific(key, worker) == 0);
    return NULL;
}

static void on_process_exit(void) {
    CHECK(acmeGetLastError() == 12345);
    check_slots();
    check_messages();
    check_strings();
    puts("ok");
}

int main(void) {
    CHECK(atexit(on_process_exit) == 0);
    CHECK(pthread_key_create(&key, on_thread_exit) == 0);
    CHECK(pthread_barrier_init(&barrier, NULL, THREADS) == 0);

    const char *early = acmeGetErrorName(ACME_ERR_BUSY);
    check_strings();
    check_slots();
    CHECK(acmeSend(12345) == 12345);

    struct worker workers[THREADS + 1];
    for (int i = 0; i <= THREADS; i++) {
        workers[i] = (struct worker){.own_code = 1000 + i};
        CHECK(pthread_create(&workers[i].thread, NULL, i < THREADS ? work : idle, &workers[i]) == 0);
    }
    for (int i = 0; i <= THREADS; i++) {
        CHECK(pthread_join(workers[i].thread, NULL) == 0);
        CHECK(workers[i].destructor_rounds == DESTRUCTOR_ROUNDS);
    }

    CHECK(acmePeekAtLastError() == 12345);
    CHECK_TEXT(early, "ACME_ERR_BUSY", "unnamed code");
    return 0;
}
