// Runs main on a large stack of its own, where the shell forbids raising the usual one.
#include <pthread.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_main(int, char **, char **);

static int count;
static char **arguments, **environment;

static void *run(void *unused) {
    exit(__real_main(count, arguments, environment));
}

int __wrap_main(int argc, char **argv, char **envp) {
    pthread_attr_t attributes;
    pthread_t thread;
    count = argc, arguments = argv, environment = envp;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pthread_create(&thread, &attributes, run, 0) != 0) run(0);
    return pthread_join(thread, 0);
}

#ifdef __cplusplus
}
#endif
