//! The options of `retcode import` that a declaration keeps.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use encoding_rs::Encoding;
use retcode_import::{Choice, Options, RustFile, Selection, include_base};

// A doc comment here would replace the help of the subcommand.
#[derive(Parser, Debug)]
#[command(no_binary_name = true, disable_help_flag = true)]
pub struct Kept {
    /// Take the members of the enum with this tag or typedef
    #[arg(long = "enum", value_name = "TYPE", value_parser = c_name)]
    enum_name: Option<String>,

    /// Take the names that start with this; may be repeated
    #[arg(long = "prefix", value_name = "P", value_parser = c_name)]
    prefixes: Vec<String>,

    /// Take the names declared from FIRST to LAST
    #[arg(long, num_args = 2, value_names = ["FIRST", "LAST"], value_parser = c_name, action = clap::ArgAction::Set)]
    between: Vec<String>,

    /// Leave out the names that match, as in '*_BASE'; may be repeated
    #[arg(long = "exclude", value_name = "GLOB", value_parser = c_name)]
    excludes: Vec<String>,

    /// Keep the names that match, though they look like counts or markers; may be repeated
    #[arg(long = "keep", value_name = "GLOB", value_parser = c_name)]
    keeps: Vec<String>,

    /// Negate each value, for calls that return -EINVAL where the header has EINVAL
    #[arg(long)]
    negate: bool,

    /// Set a kind where the name or the comment makes it plain
    #[arg(long)]
    guess_kinds: bool,

    /// Set the kind of the names that match, as in '*_AGAIN=Pending'; may be repeated
    #[arg(long = "kind", value_name = "GLOB=KIND", value_parser = Choice::parse)]
    kinds: Vec<Choice>,

    /// Skip missing includes, and code that does not compile here
    #[arg(long)]
    standalone: bool,

    /// Read comments in this encoding, such as gbk or shift_jis
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,

    /// Look for included headers in this directory
    #[arg(short = 'I', value_name = "DIR")]
    include_dirs: Vec<PathBuf>,

    /// Define a macro, as NAME or NAME=VALUE
    #[arg(short = 'D', value_name = "DEF", value_parser = definition)]
    definitions: Vec<String>,

    /// Write PATH::NAME in place of each number, so that values follow a -sys crate
    #[arg(long, value_name = "PATH", value_parser = value_path)]
    values_from: Option<String>,
}

impl Kept {
    /// Adds what the declaration in `file` has kept. What was typed adds to the lists of names, and
    /// replaces any other option.
    pub fn and_those_of(self, file: &RustFile, header: &Path) -> Result<Self> {
        let read = || {
            let kept = Self::try_parse_from(file.recorded_options()?);
            kept.map_err(|error| {
                anyhow!("{}", error.to_string().lines().next().unwrap_or_default())
            })
        };
        let mut kept =
            read().context("cannot read the comment `// retcode import` of the declaration")?;
        if self.enum_name.is_some() || !self.prefixes.is_empty() || !self.between.is_empty() {
            (kept.enum_name, kept.prefixes, kept.between) =
                (self.enum_name, self.prefixes, self.between);
        }
        kept.include_dirs = match self.include_dirs.is_empty() {
            true => kept
                .include_dirs
                .iter()
                .map(|dir| include_base(header).join(dir))
                .collect(),
            false => self.include_dirs,
        };
        add(&mut kept.excludes, self.excludes, |glob| glob);
        add(&mut kept.keeps, self.keeps, |glob| glob);
        add(&mut kept.kinds, self.kinds, |choice| &choice.glob);
        add(&mut kept.definitions, self.definitions, |text| {
            text.split('=').next().unwrap_or_default()
        });
        Ok(Self {
            negate: self.negate || kept.negate,
            guess_kinds: self.guess_kinds || kept.guess_kinds,
            standalone: self.standalone || kept.standalone,
            encoding: self.encoding.or(kept.encoding),
            values_from: self.values_from.or(kept.values_from),
            ..kept
        })
    }

    pub fn into_options(self) -> Options {
        Options {
            selection: Selection {
                enum_name: self.enum_name,
                prefixes: self.prefixes,
                between: self.between,
                excludes: self.excludes,
                keeps: self.keeps,
            },
            negate: self.negate,
            guess_kinds: self.guess_kinds,
            kinds: self.kinds,
            standalone: self.standalone,
            encoding: self.encoding,
            include_dirs: self.include_dirs,
            definitions: self.definitions,
            values_from: self.values_from,
            ..Options::default()
        }
    }
}

/// Adds `new` at the end of `list`, in place of the items that have the same key.
fn add<T>(list: &mut Vec<T>, new: Vec<T>, key: fn(&T) -> &str) {
    list.retain(|old| new.iter().all(|new| key(new) != key(old)));
    list.extend(new);
}

/// A name as it may be pasted from the header.
fn c_name(text: &str) -> Result<String> {
    let name = text.trim().trim_start_matches("enum ").trim();
    Ok(name.trim_start_matches("class ").trim().into())
}

fn encoding(label: &str) -> Result<&'static Encoding> {
    // A compiler reads the code around the comments as ASCII.
    let encoding = Encoding::for_label(label.as_bytes()).filter(|e| e.is_ascii_compatible());
    encoding.context("use a label such as gbk, big5, shift_jis, euc-kr or windows-1251")
}

/// Refuses all but a path, since the text is written into Rust source.
fn value_path(text: &str) -> Result<String> {
    let path = text.trim().trim_end_matches("::");
    let is_name = |name: &str| {
        name.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && name.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    let mut names = path.strip_prefix("::").unwrap_or(path).split("::");
    ensure!(
        names.all(|name| is_name(name.strip_prefix("r#").unwrap_or(name))),
        "give the path of a Rust module, such as acme_sys or crate::ffi"
    );
    Ok(path.into())
}

/// Refuses what the compiler would take for a file of options, or for a second line.
fn definition(text: &str) -> Result<String> {
    ensure!(
        text.trim()
            .starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '$'))
            && !text.trim().contains(['\n', '\r']),
        "give a macro as NAME or NAME=VALUE, on one line"
    );
    Ok(text.trim().into())
}
