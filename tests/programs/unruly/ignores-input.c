#include <stdio.h>

int main(void) {
    fclose(stdin);
    puts("1");
    return 0;
}
