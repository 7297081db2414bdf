//! A description is plain text to the Markdown parser that rustdoc uses.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use retcode_decoder::Include;

use crate::{hostile_text, table};

/// The row's doc comment, less each `///`.
fn doc_comment(description: &str) -> Vec<String> {
    let source = retcode_import::declaration(
        &table([("A_B".into(), Some(description.into()))]),
        &Default::default(),
    );
    let lines = source
        .lines()
        .filter_map(|line| line.strip_prefix("        /// "));
    lines.map(String::from).collect()
}

#[test]
fn markup_is_never_read_as_markup() {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS;
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let text = hostile_text(&mut rng).replace(|c: char| !(' '..='~').contains(&c), "x");
        let markdown = doc_comment(&text).join("\n");
        let mut shown = String::new();
        for event in Parser::new_ext(&markdown, options) {
            match event {
                Event::Text(piece) => shown += &piece,
                Event::SoftBreak => shown += " ",
                Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => {}
                markup => panic!("{markup:?} in {markdown}"),
            }
        }
        assert_eq!(shown, text);
    }
}

#[test]
fn ordinary_text_needs_no_escapes() {
    let text = "CL_DEVICE_NOT_FOUND: \"size\" > 4 (see #2) - don't retry & wait 1.5 s";
    assert_eq!(doc_comment(text), [text]);
}

#[test]
fn white_space_shrinks_to_one_paragraph() {
    assert_eq!(doc_comment("\ta\r\n\r\n    b\x0b\x0cc "), ["a b c"]);
    assert_eq!(doc_comment(" \n"), [""; 0]);
}

#[test]
fn a_table_that_hides_the_domain_which_it_includes_is_refused() {
    let mut table = crate::table([("E_OWN".into(), None)]);
    table.name = "littlefs".into();
    table.includes = vec![Include::new("littlefs", 0x100)];
    let domains = crate::domains(vec![table]).unwrap();
    let error = retcode_import::declarations(&domains.tables[0], &domains.decoder).unwrap_err();
    assert!(error.to_string().contains("rename your table"));
}
