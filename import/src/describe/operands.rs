//! Finds the names that codes are computed from.

use std::collections::{HashMap, HashSet};

use crate::evaluate::code::Code;
use crate::parse::{header::Header, lexer};

/// Whether the definition of `code` does arithmetic, as opposed to giving another name.
pub fn is_computed(code: &Code) -> bool {
    code.name.terms().any(is_operator)
}

/// The words that the definitions of the codes do arithmetic on.
#[derive(Default)]
pub struct Operands<'a> {
    /// How many definitions use each.
    pub users: HashMap<&'a str, usize>,
    /// The fields of a code and their widths: what is next to a `<<`, or is multiplied by a number.
    pub shifted: HashSet<&'a str>,
    /// The names whose definitions do that.
    pub shifting: HashSet<&'a str>,
    /// What any macro with arguments counts from, as in `#define HCI_ERROR(x) (HCI_OFFSET + (x))`.
    pub added_to: HashSet<&'a str>,
}

impl<'a> Operands<'a> {
    pub fn new(codes: &[Code<'a>], header: &'a Header) -> Self {
        let mut operands = Self::default();
        let mut open: Vec<_> = codes.iter().map(|code| code.name).collect();
        for code in codes.iter().filter(|code| is_computed(code)) {
            // After `enum { A = 1 + 2 }`, a `#define A A` is no use of `A`.
            let others = code
                .macros_used
                .iter()
                .filter(|&&used| used != code.name.text);
            operands.count(&others.copied().collect::<Vec<_>>());
        }
        let is_called = |term: &&str| {
            header
                .macros
                .get(term)
                .is_some_and(|called| called.takes_arguments)
        };
        let mut seen = HashSet::new();
        while let Some(name) = open.pop() {
            let terms: Vec<_> = name.terms().collect();
            // The arithmetic may be in a macro that the code calls.
            let called = terms.iter().filter_map(|term| header.macros.get(term));
            open.extend(called.filter(|called| called.takes_arguments && seen.insert(called.text)));
            if terms.iter().any(|term| is_operator(term)) || terms.first().is_some_and(is_called) {
                operands.count(&terms);
            }
            for at in 0..terms.len() {
                let is_large = |term: &str| term.len() > 2 && !lexer::is_word(term);
                match terms[at..] {
                    [left, "<", "<", right, ..] => operands.shifted.extend([left, right]),
                    [left, "*", right, ..] if is_large(right) => _ = operands.shifted.insert(left),
                    _ => continue,
                }
                operands.shifting.insert(name.text);
            }
        }
        for formula in header.macros.values().filter(|name| name.takes_arguments) {
            let terms: Vec<_> = formula.terms().collect();
            let sums = terms.windows(2).filter(|pair| matches!(pair[1], "+" | "-"));
            operands.added_to.extend(sums.map(|pair| pair[0]));
        }
        operands
    }

    fn count(&mut self, terms: &[&'a str]) {
        for term in terms {
            *self.users.entry(term).or_default() += 1;
        }
    }
}

fn is_operator(term: &str) -> bool {
    matches!(term, "+" | "-" | "|" | "<" | "*" | "~")
}
