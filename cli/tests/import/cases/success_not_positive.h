/* As in MsQuic: zero and every negative value is no failure.
 * Run:      retcode import success_not_positive.h --name kelp --prefix KELP_STATUS_
 * Expected: stderr says that KELP_STATUS_PENDING and KELP_STATUS_CONTINUE may be no failure, with or without
 *           --guess-kinds. Descriptions hold no leftover of a comment that only gives numbers. */
#define KELP_FAILED(s) ((int)(s) > 0)
#define KELP_STATUS_SUCCESS     ((unsigned)0)   // 0
#define KELP_STATUS_PENDING     ((unsigned)-2)  // -2
#define KELP_STATUS_CONTINUE    ((unsigned)-1)  // -1
#define KELP_STATUS_NO_MEMORY   ((unsigned)12)  // 12
#define KELP_STATUS_UNSUPPORTED ((unsigned)95)  // 95   (102 on other systems)
