//! Has the compiler work out the value of each selected name.

use std::collections::HashMap;

use anyhow::{Context, Result};

use super::code::{Code, Flaw};
use super::{extract::Extract, probe};
use crate::compile::{compiler::Compiler, messages};
use crate::parse::header::{Header, Name};
use crate::parse::lexer::{self, Class, Token};
use crate::parse::{listing, refusal::Refused};

/// For each of `names`, its code or the reason why it has none.
///
/// With `use_extract`, the compiler gets only the declarations that the names need.
pub fn evaluate<'a>(
    compiler: &Compiler,
    header: &'a Header<'a>,
    names: &[&'a Name<'a>],
    use_extract: bool,
) -> Result<Vec<Result<Code<'a>, Flaw>>> {
    let mut trial = Trial {
        compiler,
        header,
        names,
        flaws: names.iter().map(|name| flaw_in_definition(name)).collect(),
    };
    let listing = trial.expand(use_extract)?;
    let expansions = probe::expansions(&listing);
    for (&index, expansion) in &expansions {
        trial.reject(index, probe::flaw(expansion).map(Flaw::Other));
    }
    let object = match use_extract {
        true => trial.compile_extract(&expansions)?,
        false => trial.compile_header(&expansions)?,
    };

    let values = probe::values(&object);
    let outcome = |(index, flaw): (usize, Option<Flaw>)| {
        let expansion = expansions.get(&index).map_or(&[][..], Vec::as_slice);
        if let Some(flaw) = flaw {
            return Ok(Err(probe::non_integer(expansion).map_or(flaw, Flaw::Other)));
        }
        let value = values.get(&index).context(
            "the C compiler's object file does not hold the values: set CC to GCC or Clang",
        )?;
        let code = value.map(|value| Code::new(names[index], value, expansion));
        Ok(code.ok_or(Flaw::Other("its value does not fit in 32 bits")))
    };
    trial.flaws.into_iter().enumerate().map(outcome).collect()
}

fn flaw_in_definition(name: &Name) -> Option<Flaw> {
    let tokens = || name.definition.iter().flatten();
    let count = |bracket| tokens().filter(|token| **token == bracket).count();
    if name.takes_arguments {
        Some(Flaw::Other("it takes arguments"))
    } else {
        // The preprocessor would take the following lines for a macro's arguments.
        (count("(") != count(")")).then_some(Flaw::Other("it is not an expression"))
    }
}

/// The tokens that each name expands to, by the name's index.
type Expansions<'a> = HashMap<usize, Vec<Token<'a>>>;

/// Runs the compiler again and again, each time without the names that it has refused.
struct Trial<'a> {
    compiler: &'a Compiler,
    header: &'a Header<'a>,
    names: &'a [&'a Name<'a>],
    /// For each name, why it is no code, or `None` while it may still be one.
    flaws: Vec<Option<Flaw>>,
}

impl Trial<'_> {
    /// The listing that holds the expansion of each name.
    fn expand(&mut self, allows_other_errors: bool) -> Result<String> {
        loop {
            let output = self
                .compiler
                .preprocess(&self.source(probe::expansion_line))?;
            match output.errors {
                Some(errors) if self.blame(&errors, &HashMap::new()) => continue,
                Some(errors) if !allows_other_errors => return Err(self.refusal(&errors)),
                _ => return Ok(String::from_utf8_lossy(&output.bytes).into()),
            }
        }
    }

    /// The object file of the whole header and the names.
    fn compile_header(&mut self, expansions: &Expansions) -> Result<Vec<u8>> {
        // GCC would find these too, but looks for a similar spelling for each, in quadratic time.
        let words = self.header.words();
        for (&index, expansion) in expansions {
            let is_unknown = |word: &&str| !words.contains(word) && !lexer::is_built_in(word);
            let unknown = words_of(expansion).find(is_unknown);
            self.reject(index, unknown.map(|word| Flaw::Undeclared(word.into())));
        }
        loop {
            let line =
                |index, name: &Name| probe::value_line(index, &name.path(), name, self.header);
            let output = self.compiler.compile(&self.source(line))?;
            match output.errors {
                None => return Ok(output.bytes),
                Some(errors) if self.blame(&errors, expansions) => {}
                Some(errors) => return Err(self.refusal(&errors)),
            }
        }
    }

    /// The object file of the names, and of just the declarations that they need.
    fn compile_extract(&mut self, expansions: &Expansions) -> Result<Vec<u8>> {
        let used = expansions.values().flat_map(|tokens| words_of(tokens));
        let mut extract = Extract::new(self.header, used);
        loop {
            for (&index, expansion) in expansions {
                self.reject(index, extract.flaw(words_of(expansion)));
            }
            let line = |index, name: &Name| {
                let expansion = expansions.get(&index).into_iter().flatten().copied();
                probe::value_line(index, &listing::join(expansion), name, self.header)
            };
            let source = extract.source() + &self.source(line);
            let output = self.compiler.compile_alone(&source)?;
            match output.errors {
                None => return Ok(output.bytes),
                Some(errors) if extract.blame(&errors) || self.blame(&errors, expansions) => {}
                Some(errors) => return Err(self.refusal(&errors)),
            }
        }
    }

    /// Source code with a line for each name that may still be a code.
    fn source(&self, line: impl Fn(usize, &Name) -> String) -> String {
        let names = self.names.iter().zip(&self.flaws).enumerate();
        probe::source(names.map(|(index, (name, flaw))| flaw.is_none().then(|| line(index, name))))
    }

    /// Rejects the names that the compiler's errors are due to, and gives whether there were any.
    fn blame(&mut self, output: &str, expansions: &Expansions) -> bool {
        let (mut undeclared, mut found) = (HashMap::new(), false);
        for error in messages::errors_in(probe::FILE, output) {
            let flaw = match error.undeclared() {
                Some(word) => Flaw::Undeclared(word.into()),
                None => Flaw::Error(error.text.into()),
            };
            undeclared.extend(error.undeclared().map(|word| (word, flaw.clone())));
            found |= self.reject(error.line.wrapping_sub(1), Some(flaw));
        }
        for (&index, expansion) in expansions {
            let flaw = words_of(expansion).find_map(|word| undeclared.get(word));
            self.reject(index, flaw.cloned());
        }
        found
    }

    /// Records a name's flaw, if there is one, and gives whether it is the name's first.
    fn reject(&mut self, index: usize, flaw: Option<Flaw>) -> bool {
        match self.flaws.get_mut(index) {
            Some(first @ None) => {
                *first = flaw;
                first.is_some()
            }
            _ => false,
        }
    }

    fn refusal(&self, errors: &str) -> anyhow::Error {
        Refused::new(errors, self.header).into()
    }
}

fn words_of<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    let words = tokens.iter().filter(|token| token.class == Class::Word);
    words.map(|token| token.text)
}
