/* What old judges' compilers offer, and a standard one lacks. Every program includes this first. */
#ifndef GRIDWALK_JUDGE_H
#define GRIDWALK_JUDGE_H

#define __int64 long long
#define _int64 long long
#define _tmain main
#define _TCHAR char
#define printf_s printf
#define gets_s(line, size) gets(line)

#ifdef __cplusplus
extern "C" {
#endif
char *gets(char *line);
int scanf_s(const char *format, ...);
int system(const char *command);
#ifdef __cplusplus
}
#endif

#endif
