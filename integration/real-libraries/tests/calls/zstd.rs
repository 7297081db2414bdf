//! zstd 1.5, whose calls return a `size_t` with the errors as its top values.

use std::ffi::c_uint;

use retcode::{Error, Kind, prelude::*};

use crate::assert_fails;

retcode::domain! {
    name: "zstd",
    success: 0,
    /// Some of `ZSTD_ErrorCode`.
    enum Zstd {
        PrefixUnknown = 10 => ZSTD_error_prefix_unknown: Corrupt,
        DstSizeTooSmall = 70 => ZSTD_error_dstSize_tooSmall: BufferTooSmall,
        SrcSizeWrong = 72 => ZSTD_error_srcSize_wrong: InvalidArgument,
    }
}

#[link(name = "zstd")]
unsafe extern "C" {
    safe fn ZSTD_isError(result: usize) -> c_uint;
    safe fn ZSTD_getErrorCode(result: usize) -> c_uint;
    safe fn ZSTD_compressBound(size: usize) -> usize;
    fn ZSTD_compress(to: *mut u8, room: usize, from: *const u8, size: usize, level: i32) -> usize;
    fn ZSTD_decompress(to: *mut u8, room: usize, from: *const u8, size: usize) -> usize;
}

/// The manual's recipe: the library says which results are errors, so no width is assumed.
fn check_size(result: usize) -> Result<usize, Error<Zstd>> {
    Zstd::check(ZSTD_getErrorCode(result)).map(|()| result)
}

fn decompress(frame: &[u8], room: usize) -> Result<usize, Error<Zstd>> {
    let mut to = vec![0; room];
    // SAFETY: each length is that of its buffer.
    check_size(unsafe { ZSTD_decompress(to.as_mut_ptr(), room, frame.as_ptr(), frame.len()) })
}

#[test]
fn a_size_is_not_taken_for_the_code_of_the_same_number() {
    let (text, mut frame) = (b"ten bytes!", [0; 64]);
    // SAFETY: each length is that of its buffer.
    let size = unsafe {
        ZSTD_compress(
            frame.as_mut_ptr(),
            frame.len(),
            text.as_ptr(),
            text.len(),
            1,
        )
    };
    let frame = &frame[..check_size(size).unwrap()];

    assert_eq!(decompress(frame, 10), Ok(10));
    assert_fails(
        decompress(&text.repeat(9), 10),
        10,
        "ZSTD_error_prefix_unknown",
        Kind::Corrupt,
    );
    assert_fails(
        decompress(frame, 9),
        70,
        "ZSTD_error_dstSize_tooSmall",
        Kind::BufferTooSmall,
    );
}

/// On 32 bits these are sizes of 2 to 4 GiB, which a cast to `isize` would turn into errors.
#[test]
fn a_size_with_its_top_bit_set_is_a_size() {
    let half = 1 << (usize::BITS - 1);
    assert!(check_size(ZSTD_compressBound(half)).unwrap() > half);
    let too_large = check_size(ZSTD_compressBound(usize::MAX - 1000));
    assert_eq!(too_large, Err(Zstd::ZSTD_error_srcSize_wrong));
}

#[test]
fn it_agrees_with_zstd_is_error_around_every_power_of_two() {
    let edges = (0..usize::BITS).map(|bit| 1_usize << bit).chain([0]);
    for result in edges.flat_map(|edge| (-200..200).map(move |step| edge.wrapping_add_signed(step)))
    {
        let expected = match ZSTD_isError(result) {
            0 => Ok(result),
            _ => Err(result.wrapping_neg() as i32),
        };
        assert_eq!(check_size(result).map_err(Error::code), expected);
    }
}
