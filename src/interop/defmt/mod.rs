//! The same text as `Display`, with the words kept on the host.

pub(crate) mod mirror;

use defmt::{Format, Formatter, Str, write};

use crate::code::error_traits::Bare;
use crate::context::reason::MaybeReason;
use crate::table::TEXT;
use crate::{AnyError, Domain, Error, Notation, Reason, Report, Status};

/// Needs the feature `defmt`. No name is in flash.
impl<D: Domain> Format for Status<D> {
    fn format(&self, f: Formatter<'_>) {
        D::__defmt(self.code(), f);
    }
}

/// Needs the feature `defmt`. No name is in flash.
impl<D: Domain> Format for Error<D> {
    fn format(&self, f: Formatter<'_>) {
        D::__defmt(self.code(), f);
    }
}

/// Logs a status. `name` logs the vendor's name for it.
pub fn write_status<D: Domain>(
    f: Formatter<'_>,
    name: Option<impl Format>,
    domain: Str,
    code: i32,
) {
    match name {
        Some(name) => write!(f, "{}", name),
        None if D::__SUCCESS.contains(code) => write!(f, "success"),
        None => write!(f, "unlisted code"),
    }
    write!(f, " ({=istr}:", domain);
    write_number(f, const { D::__TABLE.header.notation }, code);
    write!(f, ")");
}

fn write_number(f: Formatter<'_>, notation: Notation, code: i32) {
    match notation {
        Notation::Decimal => write!(f, "{=i32}", code),
        Notation::SignedHex if code < 0 => write!(f, "-{=u32:#x}", code.unsigned_abs()),
        Notation::Hex | Notation::SignedHex => write!(f, "{=u32:#x}", code.cast_unsigned()),
    }
}

/// Needs the feature `defmt`. The name comes from flash, so under `retcode_no_text` there is none.
impl Format for AnyError {
    fn format(&self, f: Formatter<'_>) {
        match self.name() {
            Some(name) => write!(f, "{=str} (", name),
            None if TEXT => write!(f, "unlisted code ("),
            None => {}
        }
        write!(f, "{=str}:", self.domain());
        write_number(f, self.descriptor.notation, self.code());
        if TEXT {
            write!(f, ")");
        }
    }
}

/// Needs the feature `defmt`.
impl<const N: usize> Format for Reason<N> {
    fn format(&self, f: Formatter<'_>) {
        let [text, cut_mark] = self.pieces();
        write!(f, "{=str}{=str}", text, cut_mark);
    }
}

/// Needs the feature `defmt`.
impl<E: Bare, R: MaybeReason> Format for Report<E, R> {
    fn format(&self, f: Formatter<'_>) {
        if let Some(call) = self.call() {
            write!(f, "{=str}: ", call);
        }
        let (file, line) = (self.location().file(), self.location().line());
        write!(
            f,
            "{} at {=str}:{=u32}",
            self.error().loggable(),
            file,
            line
        );
        let [text, cut_mark] = self.reason().pieces();
        if !text.is_empty() || !cut_mark.is_empty() {
            write!(f, ": {=str}{=str}", text, cut_mark);
        }
    }
}
