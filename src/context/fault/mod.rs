//! An error as plain data, which can be stored or sent. docs/formats.md specifies its forms.

mod convert;
mod crash;
#[cfg(feature = "defmt")]
pub(crate) mod defmt;
pub mod for_tools;
mod hashes;
pub(crate) mod plain_error;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "std")]
pub(crate) mod source;
pub(crate) mod token;

use core::num::NonZeroU32;

use crate::{Domain, Error};

pub use crash::Crash;
pub use plain_error::PlainError;
pub use token::ParseFaultError;

/// An error that can leave the device: its domain, code, file and line in 12 bytes.
///
/// A fault holds hashes instead of the domain's name and the file's path. So it links no table, it
/// has no name and no kind, and it means the same after a reset, after an update or on a server.
/// It prints as one token, which the command `retcode decode --elf FIRMWARE` turns into
/// `LFS_ERR_NOSPC (littlefs:-28) at src/storage.rs:77`.
///
/// `?` converts an [`Error`], a subset or an [`AnyError`](crate::AnyError) into a fault that is
/// located at the `?`. A [`Report`](crate::Report) keeps its own location.
/// [`here`](crate::ResultExt::here) gives the same value in less flash. A fault can also hold a
/// [crash](Self::crash), which has an address in place of the file and the line.
///
/// ```
/// use retcode::{catalog::{Littlefs, Lwip}, prelude::*, Fault};
///
/// fn upload(disk: i32, network: i32) -> Result<(), Fault> {
///     Littlefs::check(disk)?;
///     Lwip::check(network).here()?;
///     Ok(())
/// }
///
/// let fault = upload(-28, 0).unwrap_err();
/// assert_eq!((fault.code(), fault.line()), (-28, line!() - 6));
/// assert_eq!(fault.downcast(), Some(Littlefs::LFS_ERR_NOSPC));
/// assert_eq!(fault.downcast::<Lwip>(), None);
/// assert_eq!(Fault::from_bytes(fault.to_bytes()), Some(fault));
/// assert_eq!(fault.to_string().parse(), Ok(fault));
/// ```
///
/// # Conversions that lose the location
///
/// `map_err(Into::into)`, `map_err(Fault::from)` and `?` on a `Poll` all convert inside `core`, so
/// the fault gets a file and a line of `core`. Use `here()` instead. It works
/// [on a `Poll`](crate::PollExt) too.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Fault(Fields);

/// The one field of a [`Fault`]. It is a type of its own so that `source` can lend it out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// Of the layouts that were measured, this one takes the least flash where faults are made.
#[repr(C)]
struct Fields {
    /// The line, or `UNKNOWN_LINE`. Only a crash can have zero here.
    line: u16,
    /// The upper two bytes of the file's hash.
    file: u16,
    code: i32,
    /// The domain's hash in the low three bytes, and the lowest byte of the file's hash on top. A
    /// crash has zeros and its cause. Neither is zero, which leaves that value for `Ok` and `None`.
    domain_and_file: NonZeroU32,
}

/// The value that is stored for line 65,535 and for every later line.
const UNKNOWN_LINE: u16 = u16::MAX;

const HASH_MASK: u32 = 0xff_ffff;

impl Fault {
    /// Packs a fault. Both hashes have 24 bits, and `domain` is not zero.
    #[inline(always)]
    const fn new(domain: u32, code: i32, file: u32, line: u32) -> Self {
        let line = match line {
            1..=0xffff => line,
            _ => UNKNOWN_LINE as u32,
        };
        let rest = file >> 8 | line << 16;
        Self::pack(code.cast_unsigned(), domain | file << 24, rest)
    }

    /// The fault with these three stored words, of which the second is not zero.
    #[inline(always)]
    pub(crate) const fn pack(code: u32, domain_and_file: u32, rest: u32) -> Self {
        Self(Fields {
            line: (rest >> 16) as u16,
            file: rest as u16,
            code: code.cast_signed(),
            domain_and_file: match NonZeroU32::new(domain_and_file) {
                Some(word) => word,
                // This is not reached, but it must not be a panic either.
                None => NonZeroU32::MIN,
            },
        })
    }

    /// The number that the C library returned. A crash gives its register, or 0 if it has none.
    #[must_use]
    pub const fn code(self) -> i32 {
        self.0.code
    }

    /// The line, counted from 1. It is 0 for a crash, and for a line past 65,534, which does not fit.
    #[must_use]
    pub const fn line(self) -> u32 {
        match (self.domain_hash(), self.0.line) {
            (0, _) | (_, UNKNOWN_LINE) => 0,
            (_, line) => line as u32,
        }
    }

    /// The error, if its domain is `D`. A crash has no domain.
    ///
    /// A domain outside the catalog is known by a 24-bit hash of its name and its rows, so this
    /// gives `None` for a fault that a build with other rows made. A fault from release 1.1 knows
    /// only the name of its domain, and that name decides.
    #[must_use]
    pub const fn downcast<D: Domain>(self) -> Option<Error<D>> {
        let by_name = const { hashes::name_hash(D::__HEADER.name) };
        if self.domain_hash() == hashes::hash_of::<D>() || self.domain_hash() == by_name {
            Error::new(self.0.code)
        } else {
            None
        }
    }

    /// The stored form, which is the same on every target and in every release.
    #[must_use]
    pub const fn to_bytes(self) -> [u8; 12] {
        let [first, second, third] = self.to_words();
        let [a, b, c, d] = first.to_le_bytes();
        let [e, f, g, h] = second.to_le_bytes();
        let [i, j, k, l] = third.to_le_bytes();
        [a, b, c, d, e, f, g, h, i, j, k, l]
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// It gives `None` for bytes that hold neither an error nor a crash, such as cleared memory.
    /// There is no checksum, so other damage goes unnoticed.
    #[must_use]
    pub const fn from_bytes(bytes: [u8; 12]) -> Option<Self> {
        let [a, b, c, d, e, f, g, h, i, j, k, l] = bytes;
        Self::from_words([
            u32::from_le_bytes([a, b, c, d]),
            u32::from_le_bytes([e, f, g, h]),
            u32::from_le_bytes([i, j, k, l]),
        ])
    }

    /// The stored form, as three little-endian words.
    pub(crate) const fn to_words(self) -> [u32; 3] {
        let file_and_line = self.0.file as u32 | (self.0.line as u32) << 16;
        [
            self.0.code.cast_unsigned(),
            self.0.domain_and_file.get(),
            file_and_line,
        ]
    }

    /// Refuses what is neither an error with a line, nor a crash of a known cause.
    pub(crate) const fn from_words([code, domain_and_file, rest]: [u32; 3]) -> Option<Self> {
        let fault = Self::pack(code, domain_and_file, rest);
        let is_valid = match domain_and_file & HASH_MASK {
            0 => fault.as_crash().is_some(),
            _ => fault.0.line != 0,
        };
        if is_valid { Some(fault) } else { None }
    }

    const fn domain_hash(self) -> u32 {
        self.0.domain_and_file.get() & HASH_MASK
    }

    const fn file_hash(self) -> u32 {
        self.0.domain_and_file.get() >> 24 | (self.0.file as u32) << 8
    }
}

/// With the feature `std`, the source says how to get the description that a fault lacks.
impl core::error::Error for Fault {
    #[cfg(feature = "std")]
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        Some(&self.0)
    }
}
