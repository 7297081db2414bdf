//! What someone writes who counts every byte: a newtype with one string of names, `u16` offsets
//! into it, a digit loop of its own, and `unsafe` instead of each bounds check.

use core::{fmt, mem::MaybeUninit};

macro_rules! packed {
    ($domain:literal, $names:literal, $offsets:expr, $index:expr) => {
        use core::fmt;

        use crate::peers::packed::{Index, print};

        #[derive(Clone, Copy)]
        pub struct Error(core::num::NonZeroI32);

        #[inline]
        pub fn check(code: i32) -> Result<(), Error> {
            crate::peers::raw::check(code).map_err(Error)
        }

        #[inline]
        pub fn name(code: i32) -> Option<&'static str> {
            const OFFSETS: &[u16] = &$offsets;
            let index = $index.of(code)?;
            // SAFETY: the build script writes an offset for each index and one more, and they rise
            // through the names, which are ASCII.
            unsafe {
                let [start, end] = *OFFSETS.as_ptr().add(index).cast::<[u16; 2]>();
                (start != end).then(|| $names.get_unchecked(start as usize..end as usize))
            }
        }

        impl fmt::Display for Error {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                let code = self.0.get();
                print(f, name(code), concat!(" (", $domain, ":"), code)
            }
        }
    };
}

/// How a code finds its offset.
pub enum Index {
    /// The code minus `first` is the index, and a gap has an empty name.
    Dense { first: i32, len: usize },
    /// Codes that are too far apart for that are searched for.
    Sparse(&'static [i32]),
}

impl Index {
    #[inline(always)]
    pub fn of(self, code: i32) -> Option<usize> {
        match self {
            Self::Dense { first, len } => {
                Some(code.wrapping_sub(first) as usize).filter(|&index| index < len)
            }
            Self::Sparse(codes) => codes.iter().position(|&listed| listed == code),
        }
    }
}

/// Prints `NAME (domain:code)`, with the sign, the digits and the bracket in one piece.
#[inline(always)]
pub fn print(f: &mut fmt::Formatter, name: Option<&str>, prefix: &str, code: i32) -> fmt::Result {
    f.write_str(name.unwrap_or("unlisted code"))?;
    f.write_str(prefix)?;

    let mut buffer = MaybeUninit::<[u8; 12]>::uninit();
    let mut rest = code.unsigned_abs();
    // SAFETY: a sign, ten digits and a bracket fit, and only the ASCII that was written is read.
    let text = unsafe {
        let end = buffer.as_mut_ptr().add(1).cast::<u8>();
        let mut start = end.sub(1);
        start.write(b')');
        loop {
            start = start.sub(1);
            start.write(b'0' + (rest % 10) as u8);
            rest /= 10;
            if rest == 0 {
                break;
            }
        }
        if code < 0 {
            start = start.sub(1);
            start.write(b'-');
        }
        str::from_utf8_unchecked(core::slice::from_raw_parts(
            start,
            end.offset_from_unsigned(start),
        ))
    };
    f.write_str(text)
}
