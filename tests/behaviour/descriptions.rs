//! From a row's doc comment to its description.

retcode::domain! {
    name: "notes",
    success: 0,
    enum Notes {
        ///   the   lines of one
        /// paragraph are
        /// joined
        Lines = 1 => LINES: Other,
        ///
        /// only the first paragraph counts
        ///
        /// This one is for rustdoc alone.
        Paragraphs = 2 => PARAGRAPHS: Other,
        /** a block comment
            over two lines

            and a second paragraph */
        Block = 3 => BLOCK: Other,
        /**
         * a block comment
         * with a margin of stars
         *
         * and a second paragraph
         */
        Starred = 4 => STARRED: Other,
        /// die Größe ≥ 4 KiB, 容量不足 🦀
        Unicode = 5 => UNICODE: Other,
        /// argv\[0\] is "C:\dir", {} or 100%\
        Escapes = 6 => ESCAPES: Other,
        #[doc = concat!("made by ", "a macro,\r\nwith CRLF\r\n\r\nand more")]
        Computed = 7 => COMPUTED: Other,
        /// one
        #[doc(alias = "between")]
        /// two
        /// three
        /// four
        /// five
        /// six
        #[allow(dead_code)]
        /// seven
        Mixed = 8 => MIXED: Other,
        ///
        Blank = 9 => BLANK: Other,
        // An ordinary comment.
        Bare = 10 => BARE: Other,
        /// *stressed* words and
        /// *pointers keep their stars
        Stars = 11 => STARS: Other,
    }
}

#[test]
fn the_first_paragraph_becomes_one_line() {
    assert_eq!(
        Notes::LINES.description(),
        Some("the lines of one paragraph are joined")
    );
    assert_eq!(
        Notes::PARAGRAPHS.description(),
        Some("only the first paragraph counts")
    );
    assert_eq!(
        Notes::BLOCK.description(),
        Some("a block comment over two lines")
    );
    assert_eq!(
        Notes::COMPUTED.description(),
        Some("made by a macro, with CRLF")
    );
    assert_eq!(
        Notes::MIXED.description(),
        Some("one two three four five six seven")
    );
}

#[test]
fn the_margin_of_a_block_comment_is_left_out_as_rustdoc_does() {
    assert_eq!(
        Notes::STARRED.description(),
        Some("a block comment with a margin of stars")
    );
}

#[test]
fn the_text_is_kept_but_for_markdown_escapes() {
    assert_eq!(
        Notes::UNICODE.description(),
        Some("die Größe ≥ 4 KiB, 容量不足 🦀")
    );
    assert_eq!(
        Notes::ESCAPES.description(),
        Some(r#"argv[0] is "C:\dir", {} or 100%\"#)
    );
    assert_eq!(
        Notes::STARS.description(),
        Some("*stressed* words and *pointers keep their stars")
    );
}

#[test]
fn a_row_with_no_words_has_no_description() {
    assert_eq!(
        (Notes::BLANK.description(), Notes::BARE.description()),
        (None, None)
    );
}

/// Doubles the lines once for each `*`, and declares a row with them all and another attribute.
macro_rules! with_lines {
    ([* $($more:tt)*] $($line:literal)+) => { with_lines!([$($more)*] $($line)+ $($line)+) };
    ([] $($line:literal)+) => {{
        retcode::domain! {
            name: "long",
            success: 0,
            enum Long {
                /// before
                Before = 1 => BEFORE: Other,
                $(#[doc = $line])+
                #[cfg(true)]
                Wordy = 2 => WORDY: Other,
                /// after
                After = 3 => AFTER: Other,
            }
        }
        [Long::BEFORE, Long::WORDY, Long::AFTER].map(|error| error.description().unwrap())
    }};
}

#[test]
fn a_comment_of_128_lines_is_kept_whole() {
    let long = ["größe"; 128].join(" ");
    assert_eq!(
        with_lines!([* * * * * * *] "größe"),
        ["before", &long, "after"]
    );
}

#[test]
fn text_that_ends_at_the_limit_of_a_byte_is_kept_whole() {
    let lengths = |texts: [&str; 3]| texts.map(str::len);
    // 256 bytes in all, and then a row of 255.
    assert_eq!(
        lengths(
            with_lines!([*] "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx" "yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy")
        ),
        [6, 245, 5]
    );
    assert_eq!(lengths(with_lines!([* * * * * * *] "x")), [6, 255, 5]);
}

#[test]
fn a_star_that_touches_a_word_is_no_margin() {
    retcode::domain! {
        name: "block",
        success: 0,
        enum Block {
            #[doc = "set\n *out to zero"]
            Pointer = 1 => POINTER: Other,
        }
    }
    assert_eq!(Block::POINTER.description(), Some("set *out to zero"));
}
