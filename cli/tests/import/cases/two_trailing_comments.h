/* As in Bosch BSEC: a tag follows the doc comment.
 * Run:      retcode import two_trailing_comments.h --name kelp --enum kelp_result
 * Expected: KELP_E_EARLY is "too little time has passed". */
typedef enum {
    KELP_OK = 0,       /*!< the step ran */
    KELP_E_BUSY = -1,  /*!< a step is running */
    KELP_E_EARLY = -2  /*!< too little time has passed */ /*PRO_ONLY*/
} kelp_result;
