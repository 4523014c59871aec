//! Each step on small strings. The suite compiles and runs whole pasted files.

use crate::items::{items, words_in_paths, Import, ROOTS};
use crate::layout::{flat, nested};
use crate::paste::modules_for;
use crate::source::{Length, Source};
use crate::tokens::tokens;
use crate::verify::check_source;

fn source(name: &'static str, text: &str) -> Source {
    let (path, text) = (name, text.to_owned());
    Source { name, path, text }
}

#[test]
fn a_string_or_a_comment_is_one_token() {
    let pieces = [
        "a_1",
        "::",
        r#""\" // no comment""#,
        r##"r#"a " b"#"##,
        "'\"'",
        r"'\''",
        "/* a /* \" */ b */",
        "'",
        "static",
        "// the \"end",
    ];
    let text = pieces.join(" ");
    let found = Vec::from_iter(tokens(&text).iter().map(|token| token.text));
    assert_eq!(found, pieces);
}

#[test]
fn items_have_a_kind_and_a_name() {
    let text = "use a::{b, c}; const X: Y = Y { z: 1 }; #[inline] pub const fn f() { let a; }";
    let found = Vec::from_iter(items(text).iter().map(|item| (item.kind, item.name)));
    assert_eq!(found, [("use", "a"), ("const", "X"), ("fn", "f")]);
}

#[test]
fn only_a_plain_import_is_parsed() {
    for line in ["use a::b::c;", "pub use a::{b, c};", "use std::process;"] {
        assert_eq!(Import::parse(line).unwrap().line(), line);
    }
    for line in ["use a::*;", "use a::b as c;", "use a::{b::c, d};"] {
        assert!(Import::parse(line).is_none(), "{line}");
    }
}

#[test]
fn paths_give_their_words_and_a_glob_gives_all() {
    let words = |text| words_in_paths(text, &ROOTS);
    let named = words("use n_queens::{a::b, c}; d(\"crate::e\"); // super::f");
    assert!(["a", "b", "c"].iter().all(|word| named.contains(word)));
    assert!(["d", "e", "f"].iter().all(|word| !named.contains(word)));
    assert!(words("use n_queens::*; d()").contains(&"d"));
}

/// The texts that are pasted of the modules `a` and `b`.
fn kept(problem: &str, a: &str, b: &str, length: Length) -> Vec<String> {
    let library = vec![source("a", a), source("b", b)];
    let modules = modules_for(&source("problem", problem), library, length);
    Vec::from_iter(modules.iter().map(|module| module.text.trim().to_owned()))
}

#[test]
fn a_short_file_drops_what_is_not_reached() {
    let a = "use crate::b::{g, h};\n/// Doc.\npub fn f() { g() } // why\npub fn e() { h() }";
    let b = "pub fn g() {}\npub fn h() {}";
    assert_eq!(kept("use n_queens::a::f;", a, b, Length::Whole), [a, b]);
    assert_eq!(
        kept("use n_queens::a::f;", a, b, Length::Short),
        [
            "use crate::b::g;\npub fn f() { g() } // why",
            "pub fn g() {}"
        ]
    );
}

#[test]
fn a_method_or_a_type_stays_only_if_it_is_named() {
    let a = "pub use crate::b::T;\npub fn f() {}";
    let b = "pub struct T;\nimpl T {\n    fn x() {}\n    fn y() {}\n}";
    let short = |problem| kept(problem, a, b, Length::Short);
    assert_eq!(short("n_queens::a::f()"), ["pub fn f() {}"]);
    assert_eq!(
        short("n_queens::a::T::y()"),
        [
            "pub use crate::b::T;",
            "pub struct T;\nimpl T {\n    fn y() {}\n}"
        ]
    );
}

#[test]
fn a_marked_line_stays_behind_but_not_inside_a_string() {
    let string = "pub const S: &str = \"\nx // not pasted\n\";";
    let a = format!("{string}\nfn local() {{}} // not pasted\n");
    assert_eq!(kept("n_queens::a::S", &a, "", Length::Whole), [string]);
}

const PROBLEM: &str =
    "//! Mine.\n\nuse n_queens::a::f;\nuse std::io::Write;\n\nfn main() { f() }\n";

#[test]
fn the_flat_layout_has_one_list_of_imports() {
    let a = source("a", "//! A.\nuse std::io;\n\npub(super) fn f() {}\n");
    assert_eq!(
        flat(&source("problem", PROBLEM), &[a]).unwrap(),
        "// Mine.\n\nuse std::io::{self, Write};\n\nfn main() { f() }\n\n// A.\nfn f() {}\n"
    );
}

#[test]
fn a_module_that_only_passes_a_name_on_leaves_no_gap() {
    let problem = source("problem", PROBLEM);
    let a = source("a", "pub use crate::b::f;\n");
    let b = source("b", "pub fn f() {}\n");
    let text = flat(&problem, &[a, b]).unwrap();
    assert!(text.ends_with("{ f() }\n\npub fn f() {}\n"), "{text}");
}

#[test]
fn the_flat_layout_is_refused_where_a_name_would_change_its_meaning() {
    let problem = source("problem", &format!("{PROBLEM}fn drop() {{}}"));
    for a in ["pub fn f() { drop(1) }", "pub fn f() { crate::b::g() }"] {
        assert_eq!(flat(&problem, &[source("a", a)]), None, "{a}");
    }
}

#[test]
fn the_nested_layout_mends_paths_and_indents_all_but_strings() {
    let a = source("a", "use crate::b::g;\nfn f() { crate::b::h(\"x\ny\") }");
    assert_eq!(
        nested(&source("problem", "mod m { use n_queens::a; }"), &[a]),
        "mod m { use crate::n_queens::a; }

#[allow(dead_code, unused_imports)]
mod n_queens {
    pub mod a {
        use super::b::g;
        fn f() { crate::n_queens::b::h(\"x\ny\") }
    }
}
"
    );
}

#[test]
fn a_source_that_needs_other_files_is_refused() {
    let check = |text| check_source(&source("a", text));
    assert!(check("mod part;").unwrap_err().contains("`mod part;`"));
    assert!(check("fn f() { env!(\"X\"); }")
        .unwrap_err()
        .contains("`env!`"));
    assert_eq!(
        check("#[cfg(test)] mod t { fn f() { env!(\"X\"); } }"),
        Ok(())
    );
}
