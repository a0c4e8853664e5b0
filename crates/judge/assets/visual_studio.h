// Stands in for what only Visual Studio's library has.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <tchar.h>
#else
#define _tmain main
#define _TCHAR char
#define _getch() 0
#define getch() 0
#define Sleep(milliseconds)
#define __int64 long long
#define scanf_s scanf
#define sscanf_s sscanf
#define fscanf_s fscanf
#define printf_s printf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
typedef int errno_t;
#endif
