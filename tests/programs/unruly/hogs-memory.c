#include <stdlib.h>
#include <unistd.h>

int main(void) {
    const size_t size = 16u << 20;
    for (int i = 0; i < 178; i++) {
        volatile char *block = malloc(size);
        if (!block) return 1;
        for (size_t at = 0; at < size; at += 4096) block[at] = 1;
    }
    sleep(20);
    return 0;
}
