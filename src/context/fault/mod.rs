//! An error as plain data, which can be stored or sent. docs/faults.md specifies its forms.

mod convert;
#[cfg(feature = "defmt")]
mod defmt;
pub mod for_tools;
mod hashes;
#[cfg(feature = "serde")]
mod serde;
mod token;

use core::{num::NonZeroU16, panic::Location};

use crate::{Domain, Error};

pub(crate) use convert::IntoFault;
pub use token::ParseFaultError;

/// An error that can leave the device: its domain, code, file and line in 12 bytes.
///
/// A fault holds hashes in place of the domain's name and the file's path. So it links no table, it
/// has no name and no kind, and it means the same after a reset, after an update or on a server.
/// It prints as one token, which the command `retcode decode --elf FIRMWARE` turns into
/// `LFS_ERR_NOSPC (littlefs:-28) at src/storage.rs:77`.
///
/// `?` converts an [`Error`], a subset or an [`AnyError`](crate::AnyError) into a fault that is
/// located at the `?`. A [`Report`](crate::Report) keeps its own location.
/// [`here`](crate::ResultExt::here) gives the same value in less flash.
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
/// `?` on a `Poll`, and `map_err(Into::into)` or `map_err(Fault::from)`, convert inside `core`. The
/// fault is then located there, and not in your code. Call `here()` first, which a
/// [`Poll` has too](crate::PollExt).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fault {
    code: i32,
    /// The domain's hash in the low three bytes, and the lowest byte of the file's hash on top.
    domain_and_file: u32,
    /// The upper two bytes of the file's hash.
    file: u16,
    /// No line is zero, which leaves that value for `Ok` and `None`.
    line: NonZeroU16,
}

/// Stands for every line that does not fit below it.
const UNKNOWN_LINE: NonZeroU16 = NonZeroU16::MAX;

impl Fault {
    /// Packs a fault. Both hashes have 24 bits.
    #[inline(always)]
    const fn new(domain: u32, code: i32, file: u32, line: u32) -> Self {
        Self {
            code,
            domain_and_file: domain | file << 24,
            file: (file >> 8) as u16,
            line: match NonZeroU16::new(line as u16) {
                Some(short) if line <= u16::MAX as u32 => short,
                _ => UNKNOWN_LINE,
            },
        }
    }

    /// Locates an error. Where the compiler knows `location`, it folds that into constants.
    #[inline(always)]
    fn at(domain: u32, code: i32, location: &Location<'_>) -> Self {
        let file = hashes::file_hash(location.file().as_bytes());
        Self::new(domain, code, file, location.line())
    }

    /// The number that the C library returned.
    #[must_use]
    pub const fn code(self) -> i32 {
        self.code
    }

    /// The line, counted from 1. A line past 65,534 does not fit, and is given as 0.
    #[must_use]
    pub const fn line(self) -> u32 {
        match self.line {
            UNKNOWN_LINE => 0,
            line => line.get() as u32,
        }
    }

    /// The error, if its domain is `D`.
    ///
    /// This compares a 24-bit hash of the domain's `name`, so two domains with one name are the
    /// same to it.
    #[must_use]
    pub const fn downcast<D: Domain>(self) -> Option<Error<D>> {
        if self.domain_hash() == hashes::hash_of::<D>() {
            Error::new(self.code)
        } else {
            None
        }
    }

    /// The stored form, which is the same on every target and in every 1.x release.
    #[must_use]
    pub const fn to_bytes(self) -> [u8; 12] {
        let [[a, b, c, d], [e, f, g, h], [i, j, k, l]] = {
            let [first, second, third] = self.to_words();
            [
                first.to_le_bytes(),
                second.to_le_bytes(),
                third.to_le_bytes(),
            ]
        };
        [a, b, c, d, e, f, g, h, i, j, k, l]
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// It gives `None` if the last two bytes are zero, as in cleared memory. The bytes have no
    /// checksum, so other damage goes unnoticed.
    #[must_use]
    pub const fn from_bytes(bytes: [u8; 12]) -> Option<Self> {
        let [a, b, c, d, e, f, g, h, i, j, k, l] = bytes;
        Self::from_words([
            u32::from_le_bytes([a, b, c, d]),
            u32::from_le_bytes([e, f, g, h]),
            u32::from_le_bytes([i, j, k, l]),
        ])
    }

    pub(crate) const fn to_words(self) -> [u32; 3] {
        let file_and_line = self.file as u32 | (self.line.get() as u32) << 16;
        [
            self.code.cast_unsigned(),
            self.domain_and_file,
            file_and_line,
        ]
    }

    pub(crate) const fn from_words([code, domain_and_file, rest]: [u32; 3]) -> Option<Self> {
        match NonZeroU16::new((rest >> 16) as u16) {
            Some(line) => Some(Self {
                code: code.cast_signed(),
                domain_and_file,
                file: rest as u16,
                line,
            }),
            None => None,
        }
    }

    const fn domain_hash(self) -> u32 {
        self.domain_and_file & 0xff_ffff
    }

    const fn file_hash(self) -> u32 {
        self.domain_and_file >> 24 | (self.file as u32) << 8
    }
}

impl core::error::Error for Fault {}
