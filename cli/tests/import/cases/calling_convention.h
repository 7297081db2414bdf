/* As in NVIDIA's NVAPI: prototypes use a calling convention that GCC on Linux does not know. There is no assembly.
 * Run:      retcode import calling_convention.h --name kelp --enum kelp_status
 * Expected: advice to pass -D __cdecl= or --standalone. */
typedef enum { KELP_OK = 0, KELP_ERROR = -1 } kelp_status;
extern kelp_status __cdecl kelp_start(void);
