//! The same text as `Display`, with the words kept on the host.
//!
//! Every argument here has a display hint of its own, and `:01` is the one that changes nothing. The
//! decoder gives an argument without one the caller's hint, so that `{:?}` would put a name in
//! quotes and `{:x}` would print a decimal code in hex.

pub(crate) mod mirror;

use defmt::{Format, Formatter, write};

use crate::code::error_traits::Bare;
use crate::context::reason::MaybeReason;
use crate::table::{Codes, parts::Term};
use crate::{AnyError, Domain, Error, Notation, Reason, Report, Status};
use mirror::InternedName;

/// Needs the feature `defmt`. No name is in flash.
impl<D: Domain> Format for Status<D> {
    fn format(&self, f: Formatter<'_>) {
        let code = self.code();
        match D::__interned_name(code) {
            Some(name) => name.write(f),
            None if D::__SUCCESS.contains(code) => write!(f, "success"),
            None => write_parts(
                f,
                Self::CODES,
                code,
                D::__interned_name,
                InternedName::write,
            ),
        }
        write!(f, " ({=istr:01}:", D::__interned_domain());
        write_number(f, const { D::__TABLE.header.notation }, code);
    }
}

/// Needs the feature `defmt`. No name is in flash.
impl<D: Domain> Format for Error<D> {
    fn format(&self, f: Formatter<'_>) {
        self.status().format(f);
    }
}

/// Needs the feature `defmt`. The names are in flash and are sent as text, since `name()` links them
/// anyway. Under `retcode_no_text` they stay on the host.
impl Format for AnyError {
    fn format(&self, f: Formatter<'_>) {
        let (domain, code) = (self.descriptor, self.code());
        #[cfg(retcode_no_text)]
        let (name_of, write_name) = (domain.interned_name, InternedName::write);
        #[cfg(not(retcode_no_text))]
        let (name_of, write_name) = (|code| domain.codes.name(&domain.names, code), write_text);

        match name_of(code) {
            Some(name) => write_name(name, f),
            None => write_parts(f, domain.codes, code, name_of, write_name),
        }
        write!(f, " ({=str:01}:", self.domain());
        write_number(f, domain.notation, code);
    }
}

#[cfg(not(retcode_no_text))]
fn write_text(text: &str, f: Formatter<'_>) {
    write!(f, "{=str:01}", text);
}

/// Writes the label of an error that has no row: the names of its parts, if it has any.
#[inline(always)] // Where the domain is known, this drops the code for parts unless it has some.
fn write_parts<Name>(
    f: Formatter<'_>,
    codes: Codes,
    code: i32,
    name_of: impl Fn(i32) -> Option<Name>,
    write_name: impl Fn(Name, Formatter<'_>),
) {
    let mut any = false;
    if let Some(masks) = codes.masks() {
        for term in masks.cut(code).terms(name_of) {
            if any {
                write!(f, " + ");
            }
            match term {
                Term::Listed(name) => write_name(name, f),
                Term::LeftOver => write!(f, "?"),
            }
            any = true;
        }
    }
    if !any {
        write!(f, "unlisted code");
    }
}

/// Writes the number and the closing bracket.
fn write_number(f: Formatter<'_>, notation: Notation, code: i32) {
    match notation {
        Notation::Decimal => write!(f, "{=i32:01})", code),
        Notation::SignedHex if code < 0 => write!(f, "-{=u32:#x})", code.unsigned_abs()),
        Notation::Hex | Notation::SignedHex => write!(f, "{=u32:#x})", code.cast_unsigned()),
    }
}

/// Needs the feature `defmt`.
impl<const N: usize> Format for Reason<N> {
    fn format(&self, f: Formatter<'_>) {
        let [text, cut_mark] = self.pieces();
        write!(f, "{=str:01}{=str:01}", text, cut_mark);
    }
}

/// Needs the feature `defmt`.
impl<E: Bare, R: MaybeReason> Format for Report<E, R> {
    fn format(&self, f: Formatter<'_>) {
        if let Some(call) = self.call() {
            write!(f, "{=str:01}: ", call);
        }
        let (file, line) = (self.location().file(), self.location().line());
        write!(
            f,
            "{} at {=str:01}:{=u32:01}",
            self.error().loggable(),
            file,
            line
        );
        let [text, cut_mark] = self.reason().pieces();
        if !text.is_empty() || !cut_mark.is_empty() {
            write!(f, ": {=str:01}{=str:01}", text, cut_mark);
        }
    }
}
