// Runs one compiled subject on a file of cases, all in one process.
//
//   driver measure LIBRARY CASES   prints "ANSWER MICROSECONDS" for each case
//   driver check LIBRARY CASES     prints "INDEX CAUSE" for the first case that fails, if any
#include <dlfcn.h>
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <time.h>

// Each header is followed by `length` numbers of one byte each.
struct header {
    int32_t answer, limit_us, length;
};

static const unsigned char *cursor, *input_end;
static int case_index;
static sigjmp_buf on_failure;

int read_int(void) { return cursor < input_end ? *cursor++ : 0; }

static void fail(int signal_number) { siglongjmp(on_failure, signal_number); }

static void catch_failures(void) {
    static char spare_stack[1 << 16]; // Endless recursion leaves no room on the usual one.
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGPROF};
    struct sigaction action = {.sa_handler = fail, .sa_flags = SA_ONSTACK};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);
}

// Limits CPU time, so that a busy machine kills no mutant. Zero lifts the limit.
static void limit_time(int32_t us) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {us / 1000000, us % 1000000}}, NULL);
}

static long cpu_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static void run_cases(int (*solve)(void), char *const *globals, const unsigned char *end,
                      int measuring) {
    for (; cursor < end; cursor = input_end, case_index++) {
        struct header header;
        memcpy(&header, cursor, sizeof header);
        cursor += sizeof header;
        input_end = cursor + header.length;
        memset(globals[0], 0, globals[1] - globals[0]);
        limit_time(header.limit_us);
        if (measuring) {
            long start = cpu_us();
            int answer = solve();
            printf("%d %ld\n", answer, cpu_us() - start);
        } else if (solve() != header.answer) {
            printf("%d wrong answer\n", case_index);
            break;
        }
    }
    limit_time(0);
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: driver measure|check LIBRARY CASES\n", stderr);
        return 2;
    }
    void *library = dlopen(argv[2], RTLD_NOW);
    if (!library) {
        fprintf(stderr, "%s\n", dlerror());
        return 2;
    }
    struct stat file;
    int descriptor = open(argv[3], O_RDONLY);
    if (descriptor < 0 || fstat(descriptor, &file) ||
        (cursor = mmap(NULL, file.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0)) == MAP_FAILED) {
        perror(argv[3]);
        return 2;
    }
    int signal_number = sigsetjmp(on_failure, 1);
    if (signal_number) {
        limit_time(0);
        printf("%d %s\n", case_index, signal_number == SIGPROF ? "time-out" : "crash");
        return strcmp(argv[1], "measure") == 0;
    }
    catch_failures();
    run_cases(dlsym(library, "solve"), dlsym(library, "globals"), cursor + file.st_size,
              strcmp(argv[1], "measure") == 0);
    return 0;
}
