// Runs a function in C for LeetCode 51 or 52, as it is typed there.
// check_program uses this by itself. To use it by hand:
//
//     gcc -O2 -DPROBLEM=52 -include tests/drivers/leetcode.h mine.c tests/drivers/leetcode.c
//
// The program reads n, and prints what the function returns.

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#undef main

// Prints the answer for n, if there is an `output`.
// Returns a number for that answer, in which the boards' order does not count.
static unsigned long long call(int n, FILE *output);

#if PROBLEM == 52
int totalNQueens(int n);

static unsigned long long call(int n, FILE *output) {
    const int count = totalNQueens(n);
    if (output) {
        fprintf(output, "%d\n", count);
    }
    return (unsigned long long)count;
}
#else
char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes);

static void print(FILE *output, const char *text) {
    if (output) {
        fputs(text, output);
    }
}

static unsigned long long call(int n, FILE *output) {
    int boards = -1; // so that a function that never sets it does not pass
    int *heights = NULL;
    char ***all = solveNQueens(n, &boards, &heights);
    unsigned long long sum = 0;
    if (boards < 0 || (boards > 0 && !heights)) {
        print(output, boards < 0 ? "*returnSize was not set\n" : "*returnColumnSizes was not set\n");
        return sum;
    }
    print(output, "[");
    for (int board = 0; board < boards; board++) {
        unsigned long long hash = 1;
        print(output, board == 0 ? "[" : ",[");
        for (int row = 0; row < heights[board]; row++) {
            print(output, row == 0 ? "\"" : ",\"");
            print(output, all[board][row]);
            print(output, "\"");
            for (const char *mark = all[board][row]; *mark != '\0'; mark++) {
                hash = (hash ^ (unsigned char)*mark) * 1099511628211ULL;
            }
        }
        print(output, "]");
        sum += hash;
    }
    print(output, "]\n");
    return sum;
}
#endif

int main(void) {
    int n = 0;
    if (scanf("%d", &n) != 1) {
        fputs("error: expected n on standard input\n", stderr);
        return 1;
    }
    // LeetCode does not judge what a solution prints, so that goes to stderr.
    FILE *output = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // LeetCode runs all its cases in one process, so state that is left over must show.
    const int is_one_call = getenv("LEETCODE_ONE_CALL") != NULL;
    const int others[] = {4, 1, 6};
    for (int i = 0; i < 3; i++) {
        if (others[i] != n && !is_one_call) {
            call(others[i], NULL);
        }
    }
    const unsigned long long first = call(n, output);
    if (!is_one_call && call(n, NULL) != first) {
        fputs("A second call gave another answer\n", output);
    }
    return fclose(output);
}
