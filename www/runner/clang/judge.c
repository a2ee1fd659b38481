/* Linked into every program: the functions of judge.h, and what tells the page of a mishap. */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define MOST_TARGETS 12
#define FROM_PAGE(name) __attribute__((import_module("gridwalk"), import_name(#name)))

FROM_PAGE(outOfMemory) void out_of_memory(void);
FROM_PAGE(dividedByZero) void divided_by_zero(int line);
FROM_PAGE(strayed) void strayed(int line);
void *__real_sbrk(intptr_t bytes);

/* instrument.ts and execute.ts know this layout. */
struct {
    int line, fuel, is_tracing;
} gridwalk_state;

struct place {
    const char *file;
    int line;
};

/* Memory is flat, so such a read goes on, as it does on a judge. */
void __ubsan_handle_out_of_bounds(struct place *place, int index) {
    static int is_told;
    if (is_told || strncmp(place->file, "main.", 5) != 0) return;
    is_told = 1;
    strayed(place->line);
}

/* Left to itself, the optimiser would drop a division that it can see is by zero. */
void __ubsan_handle_divrem_overflow(struct place *place, void *dividend, void *divisor) {
    divided_by_zero(strncmp(place->file, "main.", 5) == 0 ? place->line : 0);
}

void *__wrap_sbrk(intptr_t bytes) {
    void *start = __real_sbrk(bytes);
    if (start == (void *)-1) out_of_memory();
    return start;
}

FILE *__wrap_freopen(const char *name, const char *mode, FILE *stream) { return stream; }

__attribute__((weak)) int system(const char *command) { return 0; }

__attribute__((weak)) clock_t clock(void) {
    static clock_t first;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    clock_t ticks = now.tv_sec * CLOCKS_PER_SEC + now.tv_nsec;
    if (!first) first = ticks;
    return ticks - first;
}

__attribute__((weak)) char *gets(char *line) {
    int letter = getchar();
    if (letter == EOF) return NULL;
    char *end = line;
    for (; letter != EOF && letter != '\n'; letter = getchar()) *end++ = letter;
    *end = 0;
    return line;
}

/* As scanf, but each %c, %s and %[ is followed by the size of its buffer. */
__attribute__((weak)) int scanf_s(const char *format, ...) {
    void *to[MOST_TARGETS] = {0};
    int count = 0;
    va_list given;
    va_start(given, format);
    for (const char *at = format; (at = strchr(at, '%')) && at[1] && count < MOST_TARGETS;) {
        int is_stored = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlL");
        if (!*at) break;
        if (is_stored) to[count++] = va_arg(given, void *);
        if (is_stored && strchr("cs[", *at)) va_arg(given, unsigned);
        at++;
    }
    va_end(given);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9],
                 to[10], to[11]);
}
