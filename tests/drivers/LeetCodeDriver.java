// Runs a `class Solution` for LeetCode 51 or 52. check_program fills in the method's name.
// It reads n, and prints what the method returns.

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

class LeetCodeDriver {
    public static void main(String[] arguments) throws Exception {
        int n = new Scanner(System.in).nextInt();
        // LeetCode does not judge what a solution prints, so that goes to stderr.
        PrintStream output = System.out;
        System.setOut(System.err);
        // LeetCode runs all its cases in one process, so state that is left over must show.
        boolean isOneCall = System.getenv("LEETCODE_ONE_CALL") != null;
        for (int other : new int[] {4, 1, 6}) {
            if (other != n && !isOneCall) {
                call(other);
            }
        }
        String first = call(n);
        output.println(first);
        String second = isOneCall ? first : call(n);
        if (!inAnyOrder(second).equals(inAnyOrder(first))) {
            output.println("A second call gave " + second);
        }
    }

    static String call(int n) throws Exception {
        return asText(new Solution().LEETCODE_METHOD(n));
    }

    static String asText(Object value) {
        if (!(value instanceof Iterable)) {
            return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
        }
        List<String> items = new ArrayList<>();
        for (Object item : (Iterable<?>) value) {
            items.add(asText(item));
        }
        return "[" + String.join(",", items) + "]";
    }

    static List<String> inAnyOrder(String answer) {
        List<String> boards = new ArrayList<>();
        Collections.addAll(boards, answer.split("[\\[\\]]"));
        Collections.sort(boards);
        return boards;
    }
}
