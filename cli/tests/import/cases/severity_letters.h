/* As in Bosch BSEC: _E_ is an error, _W_ a warning and _I_ information.
 * Run:      retcode import severity_letters.h --name kelp --enum kelp_result [--guess-kinds]
 * Expected: stderr says that both KELP_W_LATE and KELP_I_NO_OUTPUT may be no failure, with or without --guess-kinds. */
typedef enum {
    KELP_OK = 0,           /*!< the step ran */
    KELP_E_INPUT = -1,     /*!< the input is out of range */
    KELP_E_CONFIG = -2,    /*!< the settings are damaged */
    KELP_W_LATE = 4,       /*!< the sample came late */
    KELP_I_NO_OUTPUT = 2   /*!< No memory allocated for outputs, so none are given */
} kelp_result;
