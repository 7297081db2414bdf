/* The SDK of a made-up temperature sensor, in the shape that vendors give theirs: the caller
 * supplies the bus as a callback, and every failure of that callback comes back as one code. */

#ifndef ACME_SENSOR_H
#define ACME_SENSOR_H

#include <stddef.h>
#include <stdint.h>

#define ACME_OK 0
#define ACME_E_BUS (-1)
#define ACME_E_CHECKSUM (-2)

/* Reads `size` bytes, starting at the register `reg`. It returns 0 if it succeeds. */
typedef int8_t acme_read_fn(void *context, uint8_t reg, uint8_t *data, size_t size);

int8_t acme_measure(acme_read_fn *read, void *context, int8_t *celsius);

#endif
