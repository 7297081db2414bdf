//! A wrapper around the real zlib: its whole error module is one declaration.
//!
//! `cargo run --example zlib` inflates a good, a cut-off and a damaged stream.
//! `cargo run --example zlib -- FILE...` tests zlib or gzip files, and exits with 1 if one fails.

use std::ffi::{CStr, c_char, c_int};
use std::io::{BufRead, BufReader};
use std::{env, fs::File, mem::MaybeUninit, process::ExitCode};

use libz_sys as sys;
use retcode::{Error, Status};
use retcode_std::{BoxReport, prelude::*};

retcode::domain! {
    name: "zlib",
    success: sys::Z_OK,

    /// Status codes of zlib.
    enum Zlib {
        /// the call made progress
        Ok = sys::Z_OK => Z_OK: Success,
        /// the stream is complete and its checksum is right
        StreamEnd = sys::Z_STREAM_END => Z_STREAM_END: Warning,
        /// the stream was compressed with a preset dictionary, which has not been given
        NeedDict = sys::Z_NEED_DICT => Z_NEED_DICT: InvalidState,
        /// a file operation failed, and errno says why
        Errno = sys::Z_ERRNO => Z_ERRNO: Io,
        /// an argument is wrong, or the stream's state is inconsistent
        Stream = sys::Z_STREAM_ERROR => Z_STREAM_ERROR: InvalidArgument,
        /// the input is damaged, or is not compressed data
        Data = sys::Z_DATA_ERROR => Z_DATA_ERROR: Corrupt,
        /// memory could not be allocated
        Mem = sys::Z_MEM_ERROR => Z_MEM_ERROR: OutOfMemory,
        /// zlib cannot go on: the input has ended, or the output has no room
        Buf = sys::Z_BUF_ERROR => Z_BUF_ERROR: Other,
        /// the library does not match the header that the caller was built with
        Version = sys::Z_VERSION_ERROR => Z_VERSION_ERROR: Unsupported,
    }
}

// SAFETY: this is the signature in zlib.h, which libz-sys leaves out.
unsafe extern "C" {
    fn zError(code: c_int) -> *const c_char;
}

/// Boxed, because zlib remembers the stream's address.
struct Inflater(Box<sys::z_stream>);

impl Inflater {
    fn new() -> Result<Self, BoxReport> {
        const ZLIB_OR_GZIP: c_int = 15 + 32;
        const SIZE: c_int = size_of::<sys::z_stream>() as c_int;

        let mut stream = Box::new(MaybeUninit::zeroed());
        let raw = stream.as_mut_ptr();
        // SAFETY: a zeroed stream asks for the default allocator.
        let code = unsafe { sys::inflateInit2_(raw, ZLIB_OR_GZIP, sys::zlibVersion(), SIZE) };
        Zlib::check(code).during("inflateInit2")?;
        // SAFETY: zlib has filled in the function pointers, and zero suits every other field.
        Ok(Self(unsafe { stream.assume_init() }))
    }

    /// Gives the bytes read, the bytes written, and `Z_STREAM_END` once the stream is complete.
    fn inflate(
        &mut self,
        input: &[u8],
        output: &mut [u8],
    ) -> Result<(usize, usize, Option<Error<Zlib>>), BoxReport> {
        let [offered, room] = [input.len(), output.len()].map(|n| n.min(u32::MAX as usize));
        (self.0.next_in, self.0.avail_in) = (input.as_ptr().cast_mut(), offered as u32);
        (self.0.next_out, self.0.avail_out) = (output.as_mut_ptr(), room as u32);
        // SAFETY: both buffers outlive the call, and zlib only reads the input.
        let status = Zlib::status(unsafe { sys::inflate(&mut *self.0, sys::Z_NO_FLUSH) });

        let end = status
            .accept(&[Zlib::Z_STREAM_END])
            .during("inflate")
            .with_reason(|| self.message(status))?;
        let read = offered - self.0.avail_in as usize;
        Ok((read, room - self.0.avail_out as usize, end))
    }

    /// zlib's own words: on this stream if it has any, or else on the code.
    fn message(&self, status: Status<Zlib>) -> String {
        let mut text = self.0.msg.cast_const();
        if text.is_null() {
            // SAFETY: the code is one that zlib returned.
            text = unsafe { zError(status.code()) };
        }
        // SAFETY: zlib's messages are static C strings.
        unsafe { CStr::from_ptr(text) }.to_string_lossy().into()
    }
}

impl Drop for Inflater {
    fn drop(&mut self) {
        // SAFETY: the stream was initialized, and is not used again.
        unsafe { sys::inflateEnd(&mut *self.0) };
    }
}

type Outcome = Result<String, Box<dyn std::error::Error>>;

/// Inflates all of `input` through one small buffer.
fn test(mut input: impl BufRead) -> Outcome {
    let mut inflater = Inflater::new()?;
    let (mut output, mut total) = ([0; 1 << 15], 0);
    loop {
        let (read, written, end) = inflater.inflate(input.fill_buf()?, &mut output)?;
        input.consume(read);
        total += written as u64;
        let Some(end) = end else { continue };
        if input.fill_buf()?.is_empty() {
            let message = inflater.message(end.into());
            return Ok(format!("inflate: {end}: {message}, after {total} bytes"));
        }
        // Another stream follows, as in `cat a.gz b.gz`.
        inflater = Inflater::new()?;
    }
}

fn compress(text: &[u8]) -> Result<Vec<u8>, BoxReport> {
    // SAFETY: `compressBound` takes a plain number.
    let mut len = unsafe { sys::compressBound(text.len() as _) };
    let mut packed = vec![0; len as usize];
    // SAFETY: each pointer comes with the length of its buffer.
    let code = unsafe {
        sys::compress(
            packed.as_mut_ptr(),
            &mut len,
            text.as_ptr(),
            text.len() as _,
        )
    };
    Zlib::check(code).during("compress")?;
    packed.truncate(len as usize);
    Ok(packed)
}

/// Prints an outcome, and tells whether it was good.
fn show(label: impl std::fmt::Display, outcome: Outcome) -> bool {
    match &outcome {
        Ok(summary) => println!("{label}: {summary}"),
        Err(error) => println!("{label}: {error:#}"),
    }
    outcome.is_ok()
}

fn main() -> Result<ExitCode, BoxReport> {
    let paths = env::args_os().skip(1);
    if paths.len() == 0 {
        let mut stream = compress(&b"all work and no play ".repeat(100))?;
        show("good", test(&stream[..]));
        show("cut off", test(&stream[..stream.len() / 2]));
        stream[20] ^= 1;
        show("damaged", test(&stream[..]));
    }

    let mut exit = ExitCode::SUCCESS;
    for path in paths {
        let file = File::open(&path).map(BufReader::new);
        if !show(path.display(), file.map_err(Box::from).and_then(test)) {
            exit = ExitCode::FAILURE;
        }
    }
    Ok(exit)
}
