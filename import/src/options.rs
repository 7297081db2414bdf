//! What the user asks of an import.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use retcode::{Kind, Success};
use retcode_decoder::__siblings::{parse_kind, parse_success};
use wildmatch::WildMatch;

/// The options that decide which rows a header gives. `retcode import --help` describes each.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub header: PathBuf,
    pub selection: Selection,
    pub success: Option<Rule>,
    pub negate: bool,
    pub guess_kinds: bool,
    pub kinds: Vec<Choice>,
    pub standalone: bool,
    pub encoding: Option<&'static Encoding>,
    pub include_dirs: Vec<PathBuf>,
    pub definitions: Vec<String>,
    pub values_from: Option<String>,
}

/// Which of a header's names are codes.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub enum_name: Option<String>,
    pub prefixes: Vec<String>,
    pub between: Vec<String>,
    pub excludes: Vec<String>,
    pub keeps: Vec<String>,
}

impl Selection {
    /// A test of whether `--exclude` matches a name.
    pub(crate) fn exclusion(&self) -> impl Fn(&str) -> bool {
        let globs = Vec::from_iter(self.excludes.iter().map(|glob| WildMatch::new(glob)));
        move |name| globs.iter().any(|glob| glob.matches(name))
    }

    /// Whether no option that takes names is given.
    pub fn is_empty(&self) -> bool {
        self.enum_name.is_none() && self.prefixes.is_empty() && self.between.is_empty()
    }
}

/// A success rule as the user gives it.
#[derive(Clone, Debug)]
pub enum Rule {
    Numeric(Success),
    /// A name of the header's. With `..` after it, all higher codes are successes too.
    Named {
        name: String,
        is_lowest: bool,
    },
}

impl Rule {
    pub fn parse(text: &str) -> Result<Self> {
        let lowest = text.trim().strip_suffix("..");
        // In C++, a name may be pasted with its scope.
        let name = lowest
            .unwrap_or(text)
            .rsplit("::")
            .next()
            .unwrap_or_default()
            .trim();
        Ok(
            match name.starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '$')) {
                true => Self::Named {
                    name: name.into(),
                    is_lowest: lowest.is_some(),
                },
                false => Self::Numeric(parse_success(text)?),
            },
        )
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Numeric(_) => None,
            Self::Named { name, .. } => Some(name),
        }
    }
}

/// One `--kind GLOB=Kind`.
#[derive(Clone, Debug)]
pub struct Choice {
    pub glob: String,
    pub kind: Kind,
}

impl Choice {
    pub fn parse(text: &str) -> Result<Self> {
        let halves = text.split_once('=');
        let (glob, kind) = halves.context("give names and a kind, as in '*_AGAIN=Pending'")?;
        let (glob, kind) = (glob.trim().into(), parse_kind(kind.trim())?);
        ensure!(
            kind != Kind::Success,
            "only --success makes a code a success: give any other good code the kind Warning"
        );
        Ok(Self { glob, kind })
    }
}
