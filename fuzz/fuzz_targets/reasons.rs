//! A reason of any length, written in any pieces, keeps the most whole characters that fit, is
//! marked as cut only if it lost some, and leaves the rest of the report alone.

#![no_main]

use std::cell::Cell;
use std::fmt::{self, Write};

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use retcode::{AnyError, Domain, Reason, Report, prelude::*};
use retcode_fuzz::{Check, Integer, Model, on_shape};
use retcode_std::BoxReport;

fuzz_target!(|input: (u8, Reasons<'_>)| on_shape(input.0, &input.1));

#[derive(Arbitrary, Debug)]
struct Reasons<'a> {
    code: Integer,
    /// Whether `Display` returns an error after the last piece.
    fails: bool,
    pieces: Vec<Piece<'a>>,
    #[arbitrary(default)]
    formatted: Cell<bool>,
}

#[derive(Arbitrary, Debug)]
enum Piece<'a> {
    Text(&'a str),
    /// Written a character at a time.
    Run(char, u8),
}

impl fmt::Display for Reasons<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.formatted.set(true);
        for piece in &self.pieces {
            let written = match *piece {
                Piece::Text(text) => f.write_str(text),
                Piece::Run(letter, times) => (0..times).try_for_each(|_| f.write_char(letter)),
            };
            written.expect("a full reason must not make a `Display` fail");
        }
        if self.fails { Err(fmt::Error) } else { Ok(()) }
    }
}

impl Check for Reasons<'_> {
    fn run<D: Domain>(&self, model: &Model) {
        let code = self.code.value(model) as i32;
        self.in_every_size(model, code, D::check(code).map_err(AnyError::from));
    }
}

impl Reasons<'_> {
    fn in_every_size(&self, model: &Model, code: i32, checked: Result<(), AnyError>) {
        let mut whole = Kept::default();
        for piece in &self.pieces {
            match *piece {
                Piece::Text(text) => whole.text.push_str(text),
                Piece::Run(letter, times) => whole.text.extend((0..times).map(|_| letter)),
            }
        }
        whole.cut = self.fails;

        let error = model.text_of(code);
        macro_rules! sizes {
            ($($size:literal)*) => {$(
                let result = checked.during("call").reason::<$size>(format_args!("{self}"));
                assert_eq!(result.is_ok(), model.success.contains(&code));
                assert_eq!(self.formatted.take(), result.is_err());
                if let Err(report) = result {
                    let kept = whole.within($size);
                    kept.is_in(&report, &error);
                    kept.within(5).is_in(&report.resize::<5>(), &error);
                }
            )*};
        }
        // Each width of a character, and both sides of what a one-byte length could hold.
        sizes!(0 1 2 3 4 7 32 255 256);
    }
}

/// What a reason should hold.
#[derive(Default)]
struct Kept {
    text: String,
    cut: bool,
}

impl Kept {
    fn within(&self, room: usize) -> Self {
        let fitting = self
            .text
            .char_indices()
            .take_while(|(at, c)| at + c.len_utf8() <= room);
        Self {
            text: fitting.map(|(_, letter)| letter).collect(),
            cut: self.cut || self.text.len() > room,
        }
    }

    fn is_in<const N: usize>(&self, report: &Report<AnyError, Reason<N>>, error: &str) {
        assert_eq!(report.reason().as_str(), self.text);
        assert_eq!(report.reason().is_cut(), self.cut);

        let marked = format!("{}{}", self.text, if self.cut { "..." } else { "" });
        let colon = if marked.is_empty() { "" } else { ": " };
        let (file, line) = (file!(), report.location().line());
        let text = format!("call: {error} at {file}:{line}{colon}{marked}");
        assert_eq!(report.to_string(), text);

        let boxed = BoxReport::from(report.clone());
        assert_eq!(boxed.reason().unwrap_or_default(), marked);
        assert_eq!(boxed.error(), report.error());
    }
}
