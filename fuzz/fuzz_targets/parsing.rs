//! Any text gives the code that a plain reference parser reads in it, or an error.

#![no_main]

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use retcode::{Domain, Status};
use retcode_fuzz::{Check, Integer, Model, on_domain};

fuzz_target!(|input: (u8, Vec<Piece<'_>>)| on_domain(input.0, &Parsing(input.1)));

struct Parsing<'a>(Vec<Piece<'a>>);

impl Check for Parsing<'_> {
    fn run<D: Domain>(&self, model: &Model) {
        let text: String = self.0.iter().map(|piece| piece.text(model)).collect();
        let got = text.parse::<Status<D>>().map(Status::code);
        assert_eq!(got.ok(), read(model, &text), "{text:?} in {}", model.name);
    }
}

/// Names and numbers are pieces of their own, because a hash hides them from the fuzzer.
#[derive(Arbitrary, Debug)]
enum Piece<'a> {
    Any(&'a str),
    Mark(u8),
    /// Each bit of `flips` changes the case of one letter.
    Name {
        row: u16,
        flips: u64,
    },
    Decimal(Integer),
    Hex(Integer),
    Printed(Integer),
}

const MARKS: [&str; 10] = ["+", "-", "0", "0x", "0X", "F", "_", " ", "\r\n", "\u{a0}"];

impl Piece<'_> {
    fn text(&self, model: &Model) -> String {
        match *self {
            Self::Any(text) => text.into(),
            Self::Mark(choice) => MARKS[usize::from(choice) % MARKS.len()].into(),
            Self::Name { row, flips } => {
                let flip = |(letter, at): (char, u32)| match flips.rotate_right(at) & 1 {
                    0 => letter,
                    _ if letter.is_lowercase() => letter.to_ascii_uppercase(),
                    _ => letter.to_ascii_lowercase(),
                };
                model.pick(row).1.chars().zip(0..).map(flip).collect()
            }
            Self::Decimal(number) => number.value(model).to_string(),
            Self::Hex(number) => format!("{:#x}", number.value(model).unsigned_abs()),
            Self::Printed(number) => model.number_of(number.value(model) as i32),
        }
    }
}

fn read(model: &Model, text: &str) -> Option<i32> {
    read_number(text.trim()).or_else(|| read_name(model, text.trim()))
}

fn read_number(text: &str) -> Option<i32> {
    let text = text.to_ascii_lowercase();
    let (sign, unsigned) = match text.strip_prefix('-') {
        Some(unsigned) => (-1, unsigned),
        None => (1, text.strip_prefix('+').unwrap_or(&text)),
    };
    let (radix, digits) = unsigned
        .strip_prefix("0x")
        .map_or((10, unsigned), |digits| (16, digits));
    let value = digits.chars().try_fold(0_i64, |value, digit| {
        let shifted = value.checked_mul(radix.into())?;
        shifted.checked_add(sign * i64::from(digit.to_digit(radix)?))
    })?;
    let fits = (-(1 << 31)..1 << 32).contains(&value);
    (fits && !digits.is_empty()).then_some(value as i32)
}

/// The exact name, or else the only code that has this name in another letter case.
fn read_name(model: &Model, text: &str) -> Option<i32> {
    if let Some((code, _)) = model.names.iter().find(|(_, name)| name == text) {
        return Some(*code);
    }
    let names = model.names.iter().map(|(_, name)| name);
    let alike = names.filter(|name| name.eq_ignore_ascii_case(text));
    let mut codes = alike.map(|name| read_name(model, name));
    let first = codes.next()?;
    first.filter(|_| codes.all(|code| code == first))
}
