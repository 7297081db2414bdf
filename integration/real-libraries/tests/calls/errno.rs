//! Linux's errno: from glibc, where it is positive, and from the kernel, where it is negated.

use std::arch::asm;
use std::ffi::c_char;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::{fd::AsRawFd, unix::net::UnixStream};

use retcode::catalog::{Errno, LinuxErrno, LinuxKernel};
use retcode::{Error, Kind, prelude::*};

use crate::{assert_fails, static_text};

unsafe extern "C" {
    safe fn strerrorname_np(errno: i32) -> *const c_char;
}

/// The errno that a failed call of std's left.
fn errno<T>(result: io::Result<T>) -> Result<(), Error<LinuxErrno>> {
    LinuxErrno::check(result.map_or_else(|error| error.raw_os_error().unwrap(), |_| 0))
}

/// `write`, with no C library between to move the code into `errno`.
fn raw_write(file: &impl AsRawFd, bytes: &[u8]) -> Result<usize, Error<LinuxKernel>> {
    const SYS_WRITE: isize = 1;
    let returned: isize;
    // SAFETY: the kernel only reads `bytes`, and changes no register but those named.
    unsafe {
        asm!(
            "syscall",
            inlateout("rax") SYS_WRITE => returned,
            in("rdi") file.as_raw_fd(),
            in("rsi") bytes.as_ptr(),
            in("rdx") bytes.len(),
            out("rcx") _,
            out("r11") _,
        );
    }
    LinuxKernel::check_count(returned)
}

#[test]
fn the_names_are_glibcs() {
    for code in 1..4096 {
        // SAFETY: glibc returns a string literal, or null for a number that it lacks.
        let theirs = unsafe { static_text(strerrorname_np(code)) };
        assert_eq!(LinuxErrno::status(code).name(), theirs, "{code}");
        // From 512 on the kernel has codes of its own, which are not meant to reach glibc.
        if !(512..=531).contains(&code) {
            assert_eq!(LinuxKernel::status(-code).name(), theirs, "-{code}");
        }
    }
}

#[test]
fn calls_on_files_fail() {
    assert_fails(
        errno(File::open("no-such-file")),
        2,
        "ENOENT",
        Kind::NotFound,
    );
    assert_fails(
        errno(fs::create_dir("src")),
        17,
        "EEXIST",
        Kind::AlreadyExists,
    );
    assert_fails(
        errno(fs::read_link("Cargo.toml")),
        22,
        "EINVAL",
        Kind::InvalidArgument,
    );
    assert_fails(
        errno(fs::write("/dev/full", "x")),
        28,
        "ENOSPC",
        Kind::Exhausted,
    );
}

#[test]
fn an_idle_socket_is_pending_and_a_closed_one_is_disconnected() {
    let (mut ours, theirs) = UnixStream::pair().unwrap();
    ours.set_nonblocking(true).unwrap();
    assert_fails(errno(ours.read(&mut [0])), 11, "EAGAIN", Kind::Pending);
    drop(theirs);
    assert_fails(errno(ours.write(b"x")), 32, "EPIPE", Kind::Disconnected);
}

#[test]
fn the_kernel_returns_a_count_or_a_negated_code() {
    let (reader, writer) = io::pipe().unwrap();
    assert_eq!(raw_write(&writer, b"hello"), Ok(5));
    assert_fails(raw_write(&reader, b"x"), -9, "EBADF", Kind::InvalidArgument);
    drop(reader);
    assert_fails(raw_write(&writer, b"x"), -32, "EPIPE", Kind::Disconnected);
}

#[test]
fn the_systems_errno_is_the_one_that_std_reads() {
    let theirs = File::open("no-such-file").unwrap_err();
    let ours = Errno::last();
    assert_eq!(
        (ours, io::Error::from(ours).raw_os_error()),
        (Errno::ENOENT, theirs.raw_os_error())
    );
}
