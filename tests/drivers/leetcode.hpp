// Runs a `class Solution` for LeetCode 51 or 52, as it is typed there.
//
//     g++ -O2 -include tests/drivers/leetcode.hpp mine.cpp
//
// The program reads n, and prints what the method returns. A class that has both
// methods is run as problem 52, unless -DPROBLEM=51 is added.

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else // as on macOS
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
#include <unistd.h>

using namespace std;

// The class comes after this file. So all that uses it is a template, which is compiled last.
class Solution;

namespace leetcode_driver {

inline string as_text(const vector<vector<string>>& boards) {
    string text;
    for (const vector<string>& board : boards) {
        string rows;
        for (const string& row : board) {
            rows += (rows.empty() ? "\"" : ",\"") + row + "\"";
        }
        text += (text.empty() ? "[" : ",[") + rows + "]";
    }
    return "[" + text + "]";
}

// What a new object returns, as text. `S()` sets its members to zero, as on LeetCode.
// Of the two, the compiler takes one whose method exists, and prefers `int` for the 0.
#if !defined(PROBLEM) || PROBLEM == 52
template <class S>
auto answer(int n, int) -> decltype(S().totalNQueens(n), string()) {
    return to_string(S().totalNQueens(n));
}
#endif

template <class S>
auto answer(int n, long) -> decltype(S().solveNQueens(n), string()) {
    return as_text(S().solveNQueens(n));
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
    const string first = answer<S>(n, 0);
    const string second = answer<S>(n, 0);
    if (first != second) {
        cerr << "Two calls gave different results. Is state left over from the first?\n";
    }
    fprintf(output, "%s\n", second.c_str());
    return fclose(output);
}

} // namespace leetcode_driver

int main() {
    return leetcode_driver::run<Solution>();
}
