#include <stdio.h>

int main(void) {
    fwrite("\xff\xc0\x00\x80\n", 1, 5, stdout);
    return 0;
}
