// Runs a `class Solution` for LeetCode 51 or 52, as it is typed there.
// check_program uses this by itself. To use it by hand:
//
//     g++ -O2 -include tests/drivers/leetcode.hpp mine.cpp
//
// The program reads n, and prints what the method returns. A class that has both
// methods is run as problem 52, unless -DPROBLEM=51 is added.

#include <cstddef>
#ifdef __GLIBCXX__
#include <bits/stdc++.h>
#else // as on macOS
#include "bits/stdc++.h"
#endif
#include <unistd.h>

using namespace std;

// The class comes after this file. So all that uses it is a template, which is compiled last.
class Solution;

namespace leetcode_driver {

// What a method returned: as text, and in a form in which the boards' order does not count.
struct Answer {
    string text;
    multiset<string> parts;
};

inline Answer of_boards(const vector<vector<string>>& boards) {
    Answer answer;
    for (const vector<string>& board : boards) {
        string rows;
        for (const string& row : board) {
            rows += (rows.empty() ? "\"" : ",\"") + row + "\"";
        }
        answer.text += (answer.text.empty() ? "[" : ",[") + rows + "]";
        answer.parts.insert(rows);
    }
    answer.text = "[" + answer.text + "]";
    return answer;
}

// Calls a new object. `S()` sets its members to zero, as on LeetCode.
// Of the two, the compiler takes one whose method exists, and prefers `int` for the 0.
#if !defined(PROBLEM) || PROBLEM == 52
template <class S>
auto call(int n, int) -> decltype(S().totalNQueens(n), Answer()) {
    const string count = to_string(S().totalNQueens(n));
    return Answer{count, {count}};
}
#endif

template <class S>
auto call(int n, long) -> decltype(S().solveNQueens(n), Answer()) {
    return of_boards(S().solveNQueens(n));
}

template <class S>
int run() {
    int n = 0;
    if (!(cin >> n)) {
        cerr << "error: expected n on standard input\n";
        return 1;
    }
    // LeetCode does not judge what a solution prints, so that goes to stderr.
    FILE* output = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // LeetCode runs all its cases in one process, so state that is left over must show.
    const bool is_one_call = getenv("LEETCODE_ONE_CALL") != nullptr;
    for (int other : {4, 1, 6}) {
        if (other != n && !is_one_call) {
            call<S>(other, 0);
        }
    }
    const Answer first = call<S>(n, 0);
    fprintf(output, "%s\n", first.text.c_str());
    const Answer second = is_one_call ? first : call<S>(n, 0);
    if (second.parts != first.parts) {
        fprintf(output, "A second call gave %s\n", second.text.c_str());
    }
    return fclose(output);
}

} // namespace leetcode_driver

int main() {
    return leetcode_driver::run<Solution>();
}

// A `main` of the user's own is never called.
#define main users_main
