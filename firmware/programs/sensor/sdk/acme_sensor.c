#include "acme_sensor.h"

/* This register holds the temperature, and the next one holds its complement. */
#define REG_TEMPERATURE 0x10

int8_t acme_measure(acme_read_fn *read, void *context, int8_t *celsius) {
    uint8_t data[2] = {0};
    if (read(context, REG_TEMPERATURE, data, sizeof data) != 0) {
        return ACME_E_BUS;
    }
    if ((data[0] ^ data[1]) != 0xff) {
        return ACME_E_CHECKSUM;
    }
    *celsius = (int8_t)data[0];
    return ACME_OK;
}
