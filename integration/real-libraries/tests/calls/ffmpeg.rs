//! FFmpeg 5.1, whose codes are its own tags and the negated errno.
//!
//! libavutil returns both sorts. libavformat would bring some forty more Debian packages.

use std::ffi::{c_char, c_void};
use std::task::Poll;
use std::{io, ptr::null_mut};

use retcode::catalog::{Ffmpeg, LinuxKernel};
use retcode::{Error, Kind, prelude::*};

use crate::assert_fails;

const LOG_QUIET: i32 = -8;
const NONBLOCK: u32 = 1;

type Queue = *mut c_void;

#[link(name = "avutil")]
unsafe extern "C" {
    safe fn av_log_set_level(level: i32);
    fn av_strerror(code: i32, text: *mut u8, room: usize) -> i32;
    fn av_file_map(
        path: *const c_char,
        bytes: &mut *mut u8,
        size: &mut usize,
        log_offset: i32,
        log: *mut c_void,
    ) -> i32;
    fn av_thread_message_queue_alloc(queue: &mut Queue, capacity: u32, size: u32) -> i32;
    fn av_thread_message_queue_free(queue: &mut Queue);
    fn av_thread_message_queue_send(queue: Queue, message: &mut u8, flags: u32) -> i32;
    fn av_thread_message_queue_recv(queue: Queue, message: &mut u8, flags: u32) -> i32;
    fn av_thread_message_queue_set_err_recv(queue: Queue, code: i32);
}

/// The library's own text, if it knows the code.
fn strerror(code: i32) -> Option<String> {
    let mut text = [0; 128];
    // SAFETY: the length is that of the buffer.
    let known = unsafe { av_strerror(code, text.as_mut_ptr(), text.len()) } == 0;
    known.then(|| retcode_std::c_text(text).unwrap())
}

#[test]
fn a_missing_file_is_enoent() {
    av_log_set_level(LOG_QUIET);
    // SAFETY: the path ends in a NUL, and the context for logging may be null.
    let code = unsafe {
        av_file_map(
            c"missing.mkv".as_ptr(),
            &mut null_mut(),
            &mut 0,
            0,
            null_mut(),
        )
    };
    assert_fails(Ffmpeg::check(code), -2, "ENOENT", Kind::NotFound);

    let error = Ffmpeg::check(code).unwrap_err();
    assert_eq!(error.to_string(), "ENOENT (ffmpeg:-2)");
    assert!(error.is(LinuxKernel::ENOENT));
    assert_eq!(error.included(), Some(LinuxKernel::ENOENT));
    assert_eq!(io::Error::from(error).kind(), io::ErrorKind::NotFound);
}

#[test]
fn eagain_is_pending_and_the_end_of_the_stream_is_not() {
    let (mut queue, mut message) = (null_mut(), 0);
    // SAFETY: the queue is used only between `alloc` and `free`, and a message is one byte.
    unsafe {
        Ffmpeg::check(av_thread_message_queue_alloc(&mut queue, 1, 1)).unwrap();
        let send = |mut message| {
            Ffmpeg::status(av_thread_message_queue_send(queue, &mut message, NONBLOCK)).poll()
        };
        let mut receive =
            || Ffmpeg::poll_count(av_thread_message_queue_recv(queue, &mut message, NONBLOCK));

        assert_eq!(receive(), Poll::Pending);
        assert_eq!([send(7), send(8)], [Poll::Ready(Ok(())), Poll::Pending]);
        assert_eq!([receive(), receive()], [Poll::Ready(Ok(0)), Poll::Pending]);

        av_thread_message_queue_set_err_recv(queue, Ffmpeg::AVERROR_EOF.code());
        assert_eq!(receive(), Poll::Ready(Err(Ffmpeg::AVERROR_EOF)));
        av_thread_message_queue_free(&mut queue);
    }
    assert_eq!(message, 7);
}

#[test]
fn av_strerror_knows_the_same_errnos() {
    for error in (-511..0).filter_map(Error::<Ffmpeg>::new) {
        let theirs = strerror(error.code());
        assert_eq!(error.name().is_some(), theirs.is_some(), "{error}");
        if let Some(theirs) = theirs {
            let errno = -error.included::<LinuxKernel>().unwrap().code();
            let system = io::Error::from_raw_os_error(errno).to_string();
            assert!(system.starts_with(&theirs), "{error}: {theirs}");
        }
    }
}

/// Asking about all 2^31 codes would take minutes, so this asks about every tag that can be spelled
/// with FFmpeg's letters, and about each of our rows.
#[test]
fn av_strerror_knows_the_same_tags() {
    let letters = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 !";
    let mut theirs = 0;
    for &first in letters.iter().chain(&[0xf8]) {
        for &second in letters {
            for &third in letters {
                for &fourth in letters {
                    let code = -i32::from_le_bytes([first, second, third, fourth]);
                    if let Some(text) = strerror(code) {
                        assert!(Ffmpeg::status(code).name().is_some(), "{code}: {text}");
                        theirs += 1;
                    }
                }
            }
        }
    }
    // The header's 27 codes, without the three that are no tags.
    assert_eq!(theirs, 24);

    let rows = Ffmpeg::table().rows();
    let only_ours = rows.filter(|row| strerror(row.code()).is_none());
    // It came with a later FFmpeg.
    assert_eq!(
        Vec::from_iter(only_ours.map(|row| row.name())),
        ["AVERROR_HTTP_TOO_MANY_REQUESTS"]
    );
}
