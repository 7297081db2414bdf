//! What is known of one fault, as fields, as text and as JSON.

use std::fmt;

use retcode::__siblings::fault::{crash_of, domain_of, file_of};
use retcode::{Crash, Fault, HistoryEntry, Kind};
use serde::{Serialize, Serializer};

use crate::domain::Domain;
use crate::known::Candidate;
use crate::table::spelling::kind_name;

/// All that a [`Decoder`](crate::Decoder) knows of a fault.
///
/// Each accessor gives `None` where the answer is not known, or where there is more than one.
///
/// `Display` prints what the command does, such as `LFS_ERR_NOSPC (littlefs:-28) at src/log.rs:77`.
/// A half that is not known is spelled as in the token, and several answers are joined by `or`. An
/// entry's count, start and build follow, unless the format is `{:#}`. The text has no quote,
/// backslash or control character, so it can stand inside a JSON string.
///
/// `Serialize` gives the object that `retcode decode --json` prints.
#[derive(Clone, Debug)]
pub struct Decoded<'a> {
    pub(crate) fault: Fault,
    pub(crate) entry: Option<HistoryEntry>,
    /// Whether an ELF file has the entry's build.
    pub(crate) is_build_known: bool,
    pub(crate) errors: Vec<Meaning>,
    /// Each file that the fault may be in, and its line there, which is 0 if that is not known.
    pub(crate) places: Vec<(&'a str, u32)>,
    pub(crate) unresolved: Vec<Unresolved>,
}

/// What the code means in one domain.
#[derive(Clone, Debug)]
pub(crate) struct Meaning {
    pub(crate) domain: Domain,
    /// The text before the bracket and the kind, if the table is known to hold for the fault's build.
    pub(crate) reading: Option<(String, Kind)>,
    is_listed: bool,
}

impl Meaning {
    pub(crate) fn new(Candidate { domain, rows }: Candidate, code: i32) -> Self {
        let reading = domain.read(code);
        let was_there = |code| {
            let position = domain.position(code);
            position < rows || position >= Some(domain.codes.len())
        };
        let holds = rows.is_some() && reading.rows().iter().all(|row| was_there(row.code));
        Self {
            is_listed: !reading.rows().is_empty(),
            reading: holds.then(|| (reading.label(), reading.kind())),
            domain,
        }
    }
}

/// Something that a [`Decoded`] lacks, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unresolved {
    /// No table has the hash of the fault's domain.
    Domain(Lack),
    /// The domain is known, but no table is known to hold for this code in the fault's build. Either
    /// release 1.1 made the fault, or the code's row was added after that build.
    Name,
    /// No source file has the hash of the fault's file.
    File(Lack),
    /// The fault was made inside `core`, as by `map_err(Fault::from)`, and has no line of yours.
    Location,
    /// The address of a crash has no line.
    Address(Lack),
    /// None of the ELF files has the entry's build.
    Build,
    /// Several errors or several files fit the fault.
    Choice,
}

/// What the decoder would need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lack {
    /// It has no ELF file to ask. For an address, it has none that is known to be of that build.
    ElfFile,
    /// The ELF files have no tables at all, or no debug information.
    Section,
    /// They have, but nothing in there matches.
    Match,
}

impl Decoded<'_> {
    /// The fault that was decoded.
    #[must_use]
    pub fn fault(&self) -> Fault {
        self.fault
    }

    /// The entry that was decoded, if the fault came in one.
    #[must_use]
    pub fn entry(&self) -> Option<HistoryEntry> {
        self.entry
    }

    /// The domain's name, such as `littlefs`.
    #[must_use]
    pub fn domain(&self) -> Option<&str> {
        agreed(
            self.errors
                .iter()
                .map(|error| Some(error.domain.name.as_str())),
        )
    }

    /// The vendor's name of the code, or those of its parts, as in `PRECISERR + BFARVALID`. For
    /// [`Crash::Panic`] it is `panic`, and for [`Crash::Caller`] it is `caller`.
    #[must_use]
    pub fn name(&self) -> Option<&str> {
        match crash_of(self.fault) {
            Some((Crash::Panic, _)) => Some("panic"),
            Some((Crash::Caller, _)) => Some("caller"),
            _ => agreed(self.errors.iter().map(|error| {
                let (label, _) = error.reading.as_ref().filter(|_| error.is_listed)?;
                Some(label.as_str())
            })),
        }
    }

    /// What the code means, in portable terms.
    #[must_use]
    pub fn kind(&self) -> Option<Kind> {
        agreed(
            self.errors
                .iter()
                .map(|error| Some(error.reading.as_ref()?.1)),
        )
    }

    /// The source file. A file in the firmware's workspace is relative to the workspace's root.
    #[must_use]
    pub fn file(&self) -> Option<&str> {
        agreed(self.places.iter().map(|&(file, _)| Some(file)))
    }

    /// The line, counted from 1. An error knows its line even where its file is not known.
    #[must_use]
    pub fn line(&self) -> Option<u32> {
        let line = match self.places[..] {
            _ if self.unresolved.contains(&Unresolved::Location) => 0,
            [] => self.fault.line(),
            _ => agreed(self.places.iter().map(|&(_, line)| Some(line)))?,
        };
        (line != 0).then_some(line)
    }

    /// What is missing, and why. It is empty if all is known.
    #[must_use]
    pub fn unresolved(&self) -> &[Unresolved] {
        &self.unresolved
    }

    /// Each domain whose table is known to hold for the fault.
    #[doc(hidden)]
    pub fn domains(&self) -> impl Iterator<Item = &Domain> {
        let proven = self.errors.iter().filter(|error| error.reading.is_some());
        proven.map(|error| &error.domain)
    }

    /// The files and lines as `Display` prints them, if any is known.
    #[doc(hidden)]
    #[must_use]
    pub fn location(&self) -> Option<String> {
        let places = self
            .places
            .iter()
            .map(|&(file, line)| format!("{file}:{}", Counted(line)));
        places.reduce(|all, next| all + " or " + &next)
    }

    /// The entry's build, with all its digits if it is a build ID.
    #[doc(hidden)]
    #[must_use]
    pub fn build_text(&self) -> String {
        match self.entry.filter(is_booted).map(HistoryEntry::build) {
            None => "?".into(),
            Some(build) if self.is_build_known => format!("{build:#010x}"),
            Some(build) => format!("{build:#x}"),
        }
    }

    /// Whether the text says any more than the token.
    pub(crate) fn is_news(&self) -> bool {
        self.knows_a_half() || self.unresolved.contains(&Unresolved::Build)
    }

    fn knows_a_half(&self) -> bool {
        !self.errors.is_empty()
            || !self.places.is_empty()
            || self.unresolved.contains(&Unresolved::Location)
            || crash_of(self.fault).is_some()
    }

    fn write_halves(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (fault, crash) = (self.fault, crash_of(self.fault));
        for (index, error) in self.errors.iter().enumerate() {
            let label = error
                .reading
                .as_ref()
                .map_or("unknown code", |(label, _)| label);
            let text = error.domain.text(fault.code(), None);
            write!(
                f,
                "{}{label} ({})",
                if index > 0 { " or " } else { "" },
                text.token()
            )?;
        }
        match (&self.errors[..], self.name()) {
            ([], Some(name)) => f.write_str(name)?,
            ([], None) => write!(f, "{:06x}/{}", domain_of(fault), fault.code())?,
            _ => {}
        }
        let lacks = |unresolved| self.unresolved.contains(&unresolved);
        match (self.location(), crash) {
            (Some(location), _) => write!(f, " at {location}"),
            (None, Some((_, address))) if lacks(Unresolved::Address(Lack::Match)) => {
                write!(
                    f,
                    " at {address:#010x} (the compiler left no line for this address)"
                )
            }
            (None, Some((_, address))) => write!(f, " at {address:#010x}"),
            (None, None) if lacks(Unresolved::Location) => f.write_str(" (the location was lost)"),
            (None, None) => write!(f, " at {:06x}/{}", file_of(fault), Counted(fault.line())),
        }
    }
}

/// Whether the entry has a start or a build. It has neither if it was recorded before `boot`.
pub(crate) fn is_booted(entry: &HistoryEntry) -> bool {
    (entry.start(), entry.build()) != (0, 0)
}

/// The one answer that all give, if there is any.
fn agreed<T: PartialEq>(mut answers: impl Iterator<Item = Option<T>>) -> Option<T> {
    let first = answers.next()?;
    answers.all(|other| other == first).then_some(first)?
}

/// A line or a start, or `?` for 0, which means that it is not known.
struct Counted(u32);

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.write_str("?"),
            line => write!(f, "{line}"),
        }
    }
}

impl fmt::Display for Decoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.knows_a_half() {
            true => self.write_halves(f)?,
            false => write!(f, "{}", self.fault)?,
        }
        if let Some(entry) = self.entry.filter(|_| !f.alternate()) {
            let (count, start) = (entry.count(), Counted(entry.start()));
            write!(
                f,
                " (count {count}, start {start}, build {})",
                self.build_text()
            )?;
        }
        if self.unresolved.contains(&Unresolved::Build) {
            f.write_str(" [its build is not among the ELF files]")?;
        }
        Ok(())
    }
}

impl Serialize for Decoded<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;

        let mut object = serializer.serialize_map(None)?;
        macro_rules! known {
            ($($key:literal: $value:expr,)+) => {$(
                if let Some(value) = $value {
                    object.serialize_entry($key, &value)?;
                }
            )+};
        }
        let booted = self.entry.filter(is_booted);
        let unresolved = self.unresolved.iter().map(|unresolved| match unresolved {
            Unresolved::Domain(_) => "domain",
            Unresolved::Name => "name",
            Unresolved::File(_) => "file",
            Unresolved::Location => "location",
            Unresolved::Address(_) => "address",
            Unresolved::Build => "build",
            Unresolved::Choice => "choice",
        });
        known! {
            "domain": self.domain(),
            "code": Some(self.fault.code()),
            "name": self.name(),
            "kind": self.kind().map(kind_name),
            "file": self.file(),
            "line": self.line(),
            "address": crash_of(self.fault).map(|(_, address)| address),
            "count": self.entry.map(HistoryEntry::count),
            "start": booted.map(HistoryEntry::start),
            "build": booted.map(HistoryEntry::build),
            "token": Some(self.fault.to_string()),
            "unresolved": Some(Vec::from_iter(unresolved)).filter(|all| !all.is_empty()),
        }
        object.end()
    }
}
