/* As in the Azure SDK for C: success has a facility, and no name is 0.
 * Run:      retcode import ok_is_not_zero.h --name kelp --enum kelp_result
 * Expected: success: 0x10000, or a refusal. Values in hex, such as 0x80010001. */
enum { KELP_AREA_CORE = 0x1, KELP_BAD_BIT = (int)0x80000000 };
#define KELP_GOOD(area, n) ((int)((unsigned)(area) << 16U | (n)))
#define KELP_BAD(area, n)  ((int)((unsigned)KELP_BAD_BIT | (unsigned)(area) << 16U | (n)))
enum kelp_result {
    KELP_OK = KELP_GOOD(KELP_AREA_CORE, 0),
    KELP_ERROR_ARG = KELP_BAD(KELP_AREA_CORE, 1),
    KELP_ERROR_FULL = KELP_BAD(KELP_AREA_CORE, 2),
};
