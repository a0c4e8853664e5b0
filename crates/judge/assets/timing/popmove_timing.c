// The sampler of a timed copy. `analysis/src/profile/mod.rs` describes the setting and the log.
// The build includes the header, and compiles this as C or as C++.
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <signal.h>
#include <sys/time.h>
#endif

enum { MOST_SITES = 4096 };

volatile int popmove_current;
volatile long long popmove_counts[MOST_SITES];

static long long micros[MOST_SITES], last, micros_left;
static volatile int has_ended;
// A sample may come in the middle of `malloc`, so the log has all that it needs beforehand.
static FILE *log_file;
static char buffer[BUFSIZ];

static void write_log(const char *ending) {
    has_ended = 1;
    fprintf(log_file, "%s\n", ending);
    for (int site = 0; site < MOST_SITES; site++) fprintf(log_file, "%lld %lld\n", popmove_counts[site], micros[site]);
    fflush(log_file);
}

static void finish(void) { write_log("finished"); }

static void sample(long long now) {
    if (has_ended) return;
    if (last) micros[popmove_current] += now - last, micros_left -= now - last;
    last = now;
    if (micros_left < 0) write_log("stopped"), _Exit(0);
}

#ifdef _WIN32
static DWORD WINAPI keep_sampling(void *unused) {
    for (;; Sleep(1)) sample(1000LL * GetTickCount());
    return 0;
}

static void start_sampling(void) { CreateThread(0, 1 << 16, keep_sampling, 0, STACK_SIZE_PARAM_IS_A_RESERVATION, 0); }
#else
static void on_alarm(int unused) {
    struct timeval now;
    gettimeofday(&now, 0);
    sample(1000000LL * now.tv_sec + now.tv_usec);
}

static void start_sampling(void) {
    static struct sigaction action;
    action.sa_handler = on_alarm, action.sa_flags = SA_RESTART;
    sigaction(SIGALRM, &action, 0);
    struct itimerval timer = {{0, 1000}, {0, 1000}};
    setitimer(ITIMER_REAL, &timer, 0);
}
#endif

__attribute__((constructor)) static void start(void) {
    log_file = fopen("popmove-timing", "wb");
    setvbuf(log_file, buffer, _IOFBF, sizeof buffer);
    micros_left = 1000LL * atoi(getenv("POPMOVE_TIME"));
    atexit(finish);
    start_sampling();
}
