// What a subject may call and must define. System headers are left out: they slow compiling.
// A subject's globals must be constant or start at zero, for the driver zeroes them between cases.
int abs(int value);
void *memset(void *start, int byte, __SIZE_TYPE__ size);

// Values that always fit a char, and a short. Narrowing them that far would only make equivalent
// mutants, which are the slowest to test.
typedef int small;
typedef int medium;

// The next number of the input, or 0 past its end.
int read_int(void);

// Reads one input and returns the number of days.
int solve(void);

// The bounds of the zero-initialised globals, as the linker defines them.
extern char __bss_start[] __attribute__((visibility("hidden")));
extern char _end[] __attribute__((visibility("hidden")));
char *const globals[2] = {__bss_start, _end};
