/* Programs include this to time themselves, or to pause. */
#pragma once
#include <stdlib.h>
#include <string.h>
#include <time.h>
typedef unsigned long DWORD;
#define Sleep(milliseconds)
#define GetTickCount() ((DWORD)(clock() / (CLOCKS_PER_SEC / 1000)))
