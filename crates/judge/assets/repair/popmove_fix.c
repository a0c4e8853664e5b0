// Runs many candidates from one process. `src/repair/worker.rs` describes the batch and the log.
//
// It takes over before `main` and before the learner's globals are made, and each run is a child that
// returns from here. It calls few functions, since a learner's global may have the name of one.
// The build includes the header, and compiles this as C or as C++.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <process.h>
#else
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

enum { MOST_SLOTS = 4096, MOST_CASES = 2048, MOST_DIVISIONS = 64, ENDLESS = 77 };

int popmove_choice[MOST_SLOTS];

static char batch[1 << 20], *names;
static long long days[MOST_CASES], steps[MOST_CASES], allowed, taken, dividend, seen[MOST_DIVISIONS];
static int divisions;
static FILE *log_file;

void popmove_tick(void) {
    if (++taken > allowed) _Exit(ENDLESS);
}

void popmove_log(int is_size, double seen_value) {
    long long value = (long long)seen_value;
    if (!is_size) dividend = value;
    if (!is_size || value == 1 || divisions == MOST_DIVISIONS) return;
    for (int at = 0; at < divisions; at++)
        if (seen[at] == dividend * 4096 + value) return;
    seen[divisions++] = dividend * 4096 + value;
    // At once, since it may crash next.
    fprintf(log_file, "%lld/%lld ", dividend, value);
    fflush(log_file);
}

static void log_steps(void) { fprintf(log_file, "%lld ", taken); }

static void copy(const char *from, const char *to) {
    FILE *original = fopen(from, "rb"), *duplicate = fopen(to, "wb");
    for (int byte; (byte = fgetc(original)) != EOF;) fputc(byte, duplicate);
    fclose(original), fclose(duplicate);
}

// Makes this process the run of `candidate` on a case.
static void become(char *candidate, int place) {
    char input[32], name[256];
    snprintf(input, sizeof input, "case-%d", place);
    for (int length; sscanf(names, "%255s%n", name, &length) == 1; names += length) copy(input, name);
    freopen(input, "r", stdin), freopen("output", "w", stdout), freopen("errors", "w", stderr);
    for (long count = strtol(candidate, &candidate, 10); count > 0; count--) {
        long slot = strtol(candidate, &candidate, 10);
        popmove_choice[slot] = (int)strtol(candidate, &candidate, 10);
    }
    allowed = steps[place];
    atexit(log_steps);
}

static int has_printed(long long answer) {
    char tail[256] = "\n", wanted[32];
    FILE *output = fopen("output", "rb");
    if (!output) return 0;
    if (fseek(output, -250, SEEK_END) != 0) fseek(output, 0, SEEK_SET);
    char *end = tail + 1 + fread(tail + 1, 1, 250, output);
    fclose(output);
    while (end > tail + 1 && (unsigned char)end[-1] <= ' ') end--;
    *end = 0;
    char *line = strrchr(tail, '\n');
    snprintf(wanted, sizeof wanted, "%lld", answer);
    return strcmp(line + strspn(line, "\n\t "), wanted) == 0;
}

// The child's exit code, or -1 in the child itself.
static int run(char *candidate, int place) {
    fflush(log_file);
#ifdef _WIN32
    char setting[64];
    snprintf(setting, sizeof setting, "POPMOVE_RUN=%d %d", (int)(candidate - batch), place);
    _putenv(setting);
    return _spawnl(_P_WAIT, _pgmptr, "program", NULL) & 0x7FFFFFFF;
#else
    int status = 0;
    pid_t child = fork();
    if (child > 0) return waitpid(child, &status, 0), WIFEXITED(status) ? WEXITSTATUS(status) : 1;
    if (child < 0) _Exit(1);
    // A loop in a macro or in a library has no probe.
    long long microseconds = 100000 + steps[place] / 4;
    struct itimerval timer = {{0, 0}, {(time_t)(microseconds / 1000000), (suseconds_t)(microseconds % 1000000)}};
    setitimer(ITIMER_PROF, &timer, 0);
    become(candidate, place);
    return -1;
#endif
}

// This must run before the learner's globals are made, so the file is linked first. MinGW goes through
// the files backwards and needs a priority, which macOS does not have.
#ifdef _WIN32
__attribute__((constructor(101)))
#else
__attribute__((constructor))
#endif
static void start(void) {
    FILE *file = fopen("batch", "rb");
    fread(batch, 1, sizeof batch - 1, file), fclose(file);
    char *rest = strchr(batch, '\n');
    *rest++ = 0, names = batch + strcspn(batch, " ");
    int stops_at_first = strncmp(batch, "first", 5) == 0, cases = 0, candidate, place;
    for (; *rest != '\n'; cases++) days[cases] = strtoll(rest, &rest, 10), steps[cases] = strtoll(rest, &rest, 10);
    log_file = fopen("log", "ab");
    // Windows cannot fork, so there the child starts afresh and is told what it is.
    const char *setting = getenv("POPMOVE_RUN");
    if (setting && sscanf(setting, "%d %d", &candidate, &place) == 2) {
        become(batch + candidate, place);
        return;
    }
    for (int is_right = 0; *++rest && !(is_right && stops_at_first); rest = strchr(rest, '\n')) {
        for (place = 0, is_right = 1; place < cases && (is_right || !stops_at_first); place++) {
            int code = run(rest, place);
            if (code < 0) return;
            is_right = code == 0 && has_printed(days[place]);
            fputs(is_right ? "right\n" : code == 0 ? "wrong\n" : code == ENDLESS ? "endless\n" : "crash\n", log_file);
        }
        fputs("\n", log_file);
    }
    fflush(log_file);
    _Exit(0);
}
