/* As in OP-TEE's tee_client_api.h and Beckhoff's AdsDef.h: a heading stands above the whole list.
 * Run:      retcode import heading_on_first_row.h --name kelp --prefix KELP_
 * Expected: KELP_SUCCESS has no description. */

/**
 *  The standard error codes.
 */
#define KELP_SUCCESS       0x00000000
#define KELP_ERROR_GENERIC 0xFFFF0000
#define KELP_ERROR_DENIED  0xFFFF0001
