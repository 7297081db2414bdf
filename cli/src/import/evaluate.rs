//! Has the compiler work out the value of each selected name.

use std::collections::HashMap;

use anyhow::{Context, Result, anyhow};

use super::compiler::{Compiler, Outcome, SOURCE_NAME};
use super::header::Name;
use super::lexer::Token;
use super::probe;

/// A name that stands for a code.
#[derive(Clone, Debug)]
pub(super) struct Code<'a> {
    pub name: &'a Name<'a>,
    pub value: i32,
    /// Whether the header writes it with a hexadecimal number, or `None` if with no number at all.
    pub is_hex: Option<bool>,
    pub has_minus: bool,
}

/// For each of `names`, its code or the reason why it has none.
pub(super) fn evaluate<'a>(
    compiler: &Compiler,
    names: &[&'a Name<'a>],
) -> Result<Vec<Result<Code<'a>, String>>> {
    let mut trial = Trial {
        names: names.iter().map(|name| Some(name.text)).collect(),
        reasons: HashMap::new(),
    };
    for (index, name) in names.iter().enumerate() {
        let opened = |bracket| {
            name.definition
                .iter()
                .flatten()
                .filter(move |t| **t == bracket)
        };
        if name.takes_arguments {
            trial.reject(index, "it takes arguments");
        } else if opened("(").count() != opened(")").count() {
            // The preprocessor would take the following lines for a macro's arguments.
            trial.reject(index, "it is not an expression");
        }
    }

    let preprocess = |source: &str| compiler.preprocess(source);
    let listing = trial.repeat(probe::expansion_line, preprocess, &HashMap::new())?;
    let listing = String::from_utf8_lossy(&listing);
    let expansions = probe::expansions(&listing);
    for (&index, expansion) in &expansions {
        if let Some(flaw) = probe::flaw(expansion) {
            trial.reject(index, flaw);
        }
    }

    let object = trial.repeat(
        probe::value_line,
        |source| compiler.compile(source),
        &expansions,
    )?;
    let values = probe::values(&object);
    let outcome = |(index, name): (usize, &&'a Name<'a>)| {
        let expansion = expansions.get(&index).map_or(&[][..], Vec::as_slice);
        if let Some(reason) = trial.reasons.remove(&index) {
            return Ok(Err(probe::non_integer(expansion).map_or(reason, Into::into)));
        }
        let value = values.get(&index).context(
            "the C compiler's object file does not hold the values: set CC to GCC or Clang",
        )?;
        Ok(match value {
            Some(value) => Ok(Code::new(name, *value, expansion)),
            None => Err("its value does not fit in 32 bits".into()),
        })
    };
    names.iter().enumerate().map(outcome).collect()
}

impl<'a> Code<'a> {
    pub fn new(name: &'a Name<'a>, value: i32, expansion: &[Token]) -> Self {
        // An enumerator expands to itself, and its definition is expanded already.
        let terms = || expansion.iter().map(|token| token.text).chain(name.terms());
        let numbers = terms().filter(|term| term.starts_with(|c: char| c.is_ascii_digit()));
        Self {
            name,
            value,
            is_hex: numbers.map(|number| number.contains(['x', 'X'])).max(),
            has_minus: terms().any(|term| term == "-"),
        }
    }
}

/// The names that may still be codes, and why the others are not.
struct Trial<'a> {
    names: Vec<Option<&'a str>>,
    reasons: HashMap<usize, String>,
}

impl Trial<'_> {
    /// Gives whether the name was still in the running.
    fn reject(&mut self, index: usize, reason: &str) -> bool {
        let was_running = self.names.get_mut(index).and_then(Option::take).is_some();
        if was_running {
            self.reasons.insert(index, reason.into());
        }
        was_running
    }

    /// Runs the compiler until it accepts all the names that are left, and gives its output.
    fn repeat(
        &mut self,
        line: fn(usize, &str) -> String,
        run: impl Fn(&str) -> Result<Outcome>,
        expansions: &HashMap<usize, Vec<Token>>,
    ) -> Result<Vec<u8>> {
        loop {
            let messages = match run(&probe::source(&self.names, line))? {
                Ok(output) => return Ok(output),
                Err(messages) => messages,
            };
            let errors: Vec<_> = probe::errors(&messages).collect();
            let undeclared: HashMap<_, _> = errors
                .iter()
                .filter_map(|&(_, error)| Some((probe::undeclared(error)?, error)))
                .collect();
            let later_uses = expansions.iter().filter_map(|(&index, tokens)| {
                Some((
                    index,
                    *tokens.iter().find_map(|token| undeclared.get(token.text))?,
                ))
            });

            let mut progress = false;
            for (index, error) in errors.into_iter().chain(later_uses) {
                let reason = format!("it is not an integer constant ({error})");
                progress |= self.reject(index, &reason);
            }
            if !progress {
                return Err(refusal(&messages));
            }
        }
    }
}

/// Explains why the compiler refused the header itself.
pub(super) fn refusal(messages: &str) -> anyhow::Error {
    let errors: Vec<_> = messages.lines().filter(|l| l.contains("error")).collect();
    let lines = if errors.is_empty() {
        messages.lines().collect()
    } else {
        errors
    };
    // The file that includes the header is ours, and its name would tell the user nothing.
    let without_place = |line: &str| {
        let ours = line
            .split_once(SOURCE_NAME)
            .and_then(|(_, rest)| rest.split_once(": "));
        super::printable(ours.map_or(line, |(_, message)| message))
    };
    let shown: Vec<_> = lines.into_iter().take(5).map(without_place).collect();
    let is_missing = |line: &String| line.contains("No such file") || line.contains("not found");
    let advice = if shown.iter().any(is_missing) {
        "check the path, or add the directory that holds the missing file with -I DIR"
    } else {
        "it must compile on its own as C: pass its settings with -D, or import a header that \
         includes first what it needs"
    };
    anyhow!(
        "the C compiler refused the header:\n  {}\n{advice}",
        shown.join("\n  ")
    )
}
