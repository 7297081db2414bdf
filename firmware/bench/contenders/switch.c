/* The contender in C. The runner defines ROWS and one WORK_ macro, or neither for an empty program. */

#define REGISTER (*(volatile int *)0x40000000)

int c_call(int argument);

#if defined WORK_calls
#define TRY(argument) if ((code = c_call(argument)) != 0) return code;
#define FIVE(n) TRY(n) TRY(n + 1) TRY(n + 2) TRY(n + 3) TRY(n + 4)

__attribute__((noinline)) static int calls(void) {
    int code;
    FIVE(0) FIVE(5) FIVE(10) FIVE(15)
    return 0;
}
#elif defined WORK_name
#define ROW(code, name) case code: return #name;

__attribute__((noinline)) static const char *name(int code) {
    switch (code) {
        ROWS
    }
    return 0;
}
#endif

_Noreturn void start(void) {
#if defined WORK_calls
    REGISTER = calls();
#elif defined WORK_name
    const char *text = name(REGISTER);
    if (text)
        while (*text) REGISTER = *text++;
#endif
    for (;;) {}
}
