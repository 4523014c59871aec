//! Each step on small strings. The suite compiles and runs whole pasted files.

use crate::comments::without_comments;
use crate::items::{items, words_in_paths, Import, ROOTS};
use crate::layout::{flat, nested};
use crate::paste::{modules_for, within};
use crate::tokens::tokens;
use crate::verify::check_source;
use n_queens::sources::SourceFile;

fn source(name: &str, text: &str) -> SourceFile {
    let (path, text) = (format!("src/{name}.rs"), text.to_owned());
    SourceFile { path, text }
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
fn kept(problem: &str, a: &str, b: &str) -> Vec<String> {
    let library = [source("a", a), source("b", b)];
    let modules = modules_for(&source("problem", problem), &library);
    Vec::from_iter(modules.iter().map(|module| module.text.trim().to_owned()))
}

#[test]
fn what_is_not_reached_goes_with_its_comments() {
    let a = "use crate::b::{g, h};\n/// F.\npub fn f() { g() } // why\n/// E.\npub fn e() { h() } // no";
    let b = "//! B.\n/// H.\npub fn h() {}\n// G.\npub fn g() {}";
    assert_eq!(
        kept("use n_queens::a::f;", a, b),
        [
            "use crate::b::g;\n/// F.\npub fn f() { g() } // why",
            "//! B.\n// G.\npub fn g() {}"
        ]
    );
}

#[test]
fn a_method_or_a_type_stays_only_if_it_is_named() {
    let a = "pub use crate::b::T;\npub fn f() {}";
    let b = "pub struct T;\nimpl T {\n    fn x() {}\n    fn y() {}\n}";
    let short = |problem| kept(problem, a, b);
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
fn comments_leave_no_gap_and_strings_stay_whole() {
    let text = "// A.\n\n/// B.\nfn f() {\n    // C.\n\n    g(/* d */ 1); // e\n\n    // F.\n    \"\n// g\n\"\n} // h\n";
    let code = "fn f() {\n    g( 1);\n\n    \"\n// g\n\"\n}\n";
    assert_eq!(without_comments(text), code);
}

#[test]
fn comments_give_way_to_a_judges_limit_counted_with_crlf() {
    let fitted = |limit| within(limit, "// a\nb\n".into());
    assert_eq!(fitted(9).unwrap(), "// a\nb\n");
    assert_eq!(fitted(8).unwrap(), "b\n");
    assert!(fitted(2).unwrap_err().contains("at most 2 bytes"));
}

const PROBLEM: &str =
    "//! Mine.\n\nuse n_queens::a::f;\nuse std::io::Write;\n\nfn main() { f() }\n";

#[test]
fn the_flat_layout_has_one_list_of_imports() {
    let a = source("a", "//! A.\nuse std::io;\n\nfn f() {}\n");
    assert_eq!(
        flat(&source("problem", PROBLEM), &[a]).unwrap(),
        "// Mine.\n\nuse std::io::{self, Write};\n\nfn main() { f() }\n\n// A.\nfn f() {}\n"
    );
}

#[test]
fn a_module_that_only_passes_a_name_on_leaves_no_gap() {
    let problem = source("problem", PROBLEM);
    let a = source("a", "//! A.\npub use crate::b::f;\n");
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
        nested(
            &source("problem", "mod m { use n_queens::a; }"),
            "// Why.",
            &[a]
        ),
        "mod m { use crate::n_queens::a; }

// Why.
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
