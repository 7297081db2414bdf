/* Prints a code with Mbed TLS's own function. */

#include <mbedtls/error.h>

#define REGISTER (*(volatile int *)0x40000000)

_Noreturn void start(void) {
    char buffer[256];
    mbedtls_strerror(REGISTER, buffer, sizeof buffer);
    for (const char *text = buffer; *text; text++) REGISTER = *text;
    for (;;) {}
}
