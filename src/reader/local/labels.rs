//! Which label, such as `k =`, stands for which number of a problem's input.
//!
//! Numbers are read by their order, and labels are skipped. So a label that names another
//! number of the format shows that the answer would be to another question.

/// A number of a format.
struct Number {
    /// Its label, in lower case.
    letter: char,
    /// What an error about its label calls it.
    word: &'static str,
    /// How the name starts that the problem gives to `Input::number` or `Input::amount`.
    name: &'static str,
}

pub struct Labels {
    problems: &'static [&'static str],
    numbers: &'static [Number],
    pub order: &'static str,
}

const fn number(letter: char, word: &'static str, name: &'static str) -> Number {
    Number { letter, word, name }
}

const N: Number = number('n', "N", "N");
const ROW: Number = number('r', "a row", "a row");
const COLUMN: Number = number('c', "a column", "a column");

/// The formats that have more than one kind of number.
const FORMATS: &[Labels] = &[
    Labels {
        problems: &["print_all", "count", "count_fast"],
        numbers: &[number('t', "T", "T"), number('n', "a size", "a size")],
        order: "T and then T sizes, or sizes with no T",
    },
    Labels {
        problems: &["kth_eight_queens"],
        numbers: &[
            number('t', "T", "the number of queries"),
            number('k', "a query", "each of"),
        ],
        order: "T, the number of queries, then each k",
    },
    Labels {
        problems: &["aizu_alds1_13_a"],
        numbers: &[number('k', "k", "k"), ROW, COLUMN],
        order: "k, then each queen's row and column",
    },
    Labels {
        problems: &["codewars_n_queens"],
        numbers: &[
            number('n', "n", "n"),
            number('c', "the column", "the column"),
            number('r', "the row", "the row"),
        ],
        order: "n, the column, the row",
    },
    Labels {
        problems: &["kattis_holey_queens"],
        numbers: &[N, number('m', "M", "the number of holes"), ROW, COLUMN],
        order: "N, M, then each hole's row and column",
    },
    Labels {
        problems: &["kattis_queens"],
        numbers: &[N, number('x', "x", "a row"), number('y', "y", "a column")],
        order: "N, then each queen's x and y",
    },
    Labels {
        problems: &["pat_1128"],
        numbers: &[number('k', "K", "the number of boards"), N, ROW],
        order: "K, then each board's N and rows",
    },
    Labels {
        problems: &["spoj_nqueen"],
        numbers: &[N, COLUMN],
        order: "each board's N, then its columns",
    },
];

impl Labels {
    pub fn of(problem: &str) -> Option<&'static Labels> {
        FORMATS
            .iter()
            .find(|format| format.problems.contains(&problem))
    }

    /// What should stand here, if the `label` on the number called `name` belongs to another.
    pub fn displaced(&self, label: char, name: &str) -> Option<&'static str> {
        let here = self
            .numbers
            .iter()
            .find(|number| name.starts_with(number.name))?;
        let is_meant = |number: &&Number| number.letter.eq_ignore_ascii_case(&label);
        let meant = self.numbers.iter().find(is_meant)?;
        (meant.letter != here.letter).then_some(here.word)
    }
}
