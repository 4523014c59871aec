//! Which label, such as `k =`, stands for which number of a problem's input.
//!
//! Numbers are read by their order, and labels are skipped. So a label that names another
//! number shows that the answer would be to another question.

/// A number of a format.
struct Number {
    /// The labels that fit it, in lower case.
    letters: &'static str,
    /// What an error about its label calls it.
    word: &'static str,
    /// The names that problems give it when they call `Input::number` or `Input::amount`.
    names: &'static [&'static str],
}

pub struct Labels {
    problems: &'static [&'static str],
    numbers: &'static [Number],
    /// The labels that name a number which this format lacks, such as T.
    lacks: &'static str,
    pub order: &'static str,
}

const fn number(
    letters: &'static str,
    word: &'static str,
    names: &'static [&'static str],
) -> Number {
    Number {
        letters,
        word,
        names,
    }
}

const SIZE: Number = number("n", "a size", &["n", "N", "a size", "the size"]);
const ROW: Number = number("ry", "a row", &["a row"]);
const COLUMN: Number = number("cx", "a column", &["a column"]);

/// Any format that is not listed below.
const ONE_CASE: Labels = Labels {
    problems: &[],
    numbers: &[SIZE],
    lacks: "t",
    order: "the size first, with no T",
};

const FORMATS: &[Labels] = &[
    Labels {
        problems: &["print_all", "count", "count_fast"],
        numbers: &[number("t", "T", &["T"]), SIZE],
        lacks: "",
        order: "T and then T sizes, or sizes and a closing 0",
    },
    Labels {
        problems: &["kth_eight_queens"],
        numbers: &[
            number("t", "T", &["the number of queries, T"]),
            number("k", "a query", &["each of the T queries"]),
        ],
        lacks: "",
        order: "T, the number of queries, then each k",
    },
    Labels {
        problems: &["nowcoder_kth_eight_queens"],
        numbers: &[number("k", "a query", &["k"])],
        lacks: "tnmq",
        order: "each k, with no number before them",
    },
    Labels {
        problems: &["aizu_alds1_13_a"],
        numbers: &[number("k", "k", &["k"]), ROW, COLUMN],
        lacks: "t",
        order: "k, then each queen's row (y) and column (x)",
    },
    Labels {
        problems: &["codewars_n_queens", "kattis_queens"],
        numbers: &[SIZE, COLUMN, ROW],
        lacks: "t",
        order: "the size, then each queen's column (x) and row (y)",
    },
    Labels {
        problems: &["kattis_holey_queens"],
        numbers: &[
            SIZE,
            number("m", "M", &["the number of holes, M"]),
            ROW,
            COLUMN,
        ],
        lacks: "t",
        order: "N, M, then each hole's row (y) and column (x)",
    },
    Labels {
        problems: &["pat_1128"],
        numbers: &[number("kt", "K", &["the number of boards, K"]), SIZE, ROW],
        lacks: "",
        order: "K, then each board's N and rows",
    },
    Labels {
        problems: &["spoj_nqueen"],
        numbers: &[SIZE, COLUMN],
        lacks: "t",
        order: "each board's N, then its columns",
    },
];

impl Labels {
    pub fn of(problem: &str) -> &'static Labels {
        let is_its = |format: &&Labels| format.problems.contains(&problem);
        FORMATS.iter().find(is_its).unwrap_or(&ONE_CASE)
    }

    /// What an error has found, if the `label` on the number called `name` means another.
    pub fn misleading(&self, label: char, name: &str) -> Option<String> {
        let letter = label.to_ascii_lowercase();
        let fits = |number: &Number| number.letters.contains(letter);
        let here = self.numbers.iter().find(|it| it.names.contains(&name))?;
        let is_known = self.lacks.contains(letter) || self.numbers.iter().any(fits);
        (is_known && !fits(here))
            .then(|| format!("the label {label} where {} should be", here.word))
    }
}
