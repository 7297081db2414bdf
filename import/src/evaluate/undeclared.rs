//! Explains the loss of values that use an identifier which nothing declares.

use std::collections::BTreeMap;

use super::code::{Code, Flaw};
use crate::parse::header::Name;
use retcode_decoder::__siblings::harmless;

/// The names that were left out for an undeclared identifier.
pub struct Losses<'a> {
    /// The identifier that cost the most names, and those names.
    worst: Option<(&'a str, Vec<&'a Name<'a>>)>,
    count: usize,
    /// How many names were left out for any reason.
    all_lost: usize,
}

impl<'a> Losses<'a> {
    pub fn new(lost: &'a [(&'a Name<'a>, Flaw)]) -> Self {
        let mut by_word = BTreeMap::<_, Vec<_>>::new();
        for (name, flaw) in lost {
            if let Flaw::Undeclared(word) = flaw {
                by_word.entry(word.as_str()).or_default().push(*name);
            }
        }
        Self {
            count: by_word.values().map(Vec::len).sum(),
            worst: by_word.into_iter().max_by_key(|(_, names)| names.len()),
            all_lost: lost.len(),
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The message for an import that has lost its failure codes, and has only `codes` left.
    ///
    /// A few other names may have come through, such as the severities in `ntstatus.h`. They do not
    /// make the import a success, unless `--standalone` asks for whatever is left.
    pub fn refusal(&self, codes: &[Code], is_standalone: bool) -> Option<String> {
        let (word, victims) = self.worst.as_ref()?;
        let is_hollow = codes.iter().all(|code| code.value == 0)
            || !is_standalone && victims.len() >= 9 * codes.len();
        if !is_hollow || 2 * self.count < self.all_lost {
            return None;
        }
        let who = match (victims[0].text, victims.len() - 1) {
            (first, 0) => format!("{first} uses"),
            (first, others) => format!("{first} and {others} more of the selected names use"),
        };
        let rest = match self.count - victims.len() {
            0 => String::new(),
            count => format!(", and {count} more use other undeclared names"),
        };
        let cause = harmless(&format!(
            "the failure codes have no values: {who} `{word}`, which is not declared{rest}"
        ));
        Some(format!(
            "{cause}\ndefine it with -D, as in -D {word}=int for a type of 32 bits, or import a header \
             that includes first the one that declares it"
        ))
    }
}
