//! A row converts to the `ErrorKind` that std gives to the same condition.

use std::io::{self, ErrorKind};

use retcode::catalog::*;
use retcode::{AnyError, Domain, Error, Report};

/// Whether std has a kind of its own for an error number. The kind for the rest has no stable name.
pub fn is_classified(kind: ErrorKind) -> bool {
    kind != io::Error::from_raw_os_error(i32::MAX).kind()
}

/// Asserts that `error` has the kind `expected` in std and in embedded-io, whichever type holds it.
#[track_caller]
fn assert_kind<D: Domain>(error: Error<D>, expected: ErrorKind) {
    let (erased, report) = (AnyError::from(error), Report::<Error<D>>::from(error));
    let erased_report = Report::<AnyError>::from(error);

    let embedded = embedded_io_07::ErrorKind::from(expected);
    assert_eq!(embedded_io_07::Error::kind(&error), embedded, "{error}");
    assert_eq!(embedded_io_07::Error::kind(&erased), embedded, "{error}");
    assert_eq!(embedded_io_07::Error::kind(&report), embedded, "{error}");

    let converted: [io::Error; 4] = [
        error.into(),
        erased.into(),
        report.into(),
        erased_report.into(),
    ];
    assert_eq!(
        converted.map(|error| error.kind()),
        [expected; 4],
        "{error}"
    );
}

#[test]
fn a_condition_that_std_names_has_that_kind_in_any_library() {
    use ErrorKind::*;

    assert_kind(Curl::CURLE_REMOTE_DISK_FULL, StorageFull);
    assert_kind(EspIdf::ESP_ERR_NVS_NOT_ENOUGH_SPACE, StorageFull);
    assert_kind(Nimble::BLE_HS_ESTORE_CAP, StorageFull);
    assert_kind(PsaCrypto::PSA_ERROR_INSUFFICIENT_STORAGE, StorageFull);
    assert_kind(Sqlite::SQLITE_FULL, StorageFull);
    assert_kind(Sqlite::SQLITE_CANTOPEN_ISDIR, IsADirectory);
    assert_kind(FatFs::FR_INVALID_NAME, InvalidFilename);
    assert_kind(FatFs::FR_WRITE_PROTECTED, ReadOnlyFilesystem);
    assert_kind(OpenThread::OT_ERROR_NO_ROUTE, HostUnreachable);
    assert_kind(Mbedtls2::MBEDTLS_ERR_NET_CONN_RESET, ConnectionReset);
    assert_kind(Mbedtls3::MBEDTLS_ERR_SSL_CONN_EOF, UnexpectedEof);
    assert_kind(WolfSsl::SOCKET_PEER_CLOSED_E, UnexpectedEof);
    assert_kind(Ffmpeg::AVERROR_EOF, UnexpectedEof);
}

/// After each of these, the same call again would fail for ever, or would do its work twice.
#[test]
fn a_pending_code_that_does_not_ask_for_the_same_call_is_not_retried() {
    let errors: [AnyError; 15] = [
        Zlib::Z_BUF_ERROR.into(),
        Ffmpeg::EAGAIN.into(),
        Zephyr::EALREADY.into(),
        LinuxKernel::EIOCBQUEUED.into(),
        EspIdf::ESP_ERR_NOT_FINISHED.into(),
        LevelZero::ZE_RESULT_EXP_RTAS_BUILD_DEFERRED.into(),
        LevelZero::ZE_RESULT_EXT_RTAS_BUILD_DEFERRED.into(),
        Nccl::ncclInProgress.into(),
        OpenThread::OT_ERROR_ADDRESS_QUERY.into(),
        OpenThread::OT_ERROR_PENDING.into(),
        Vulkan::VK_THREAD_DONE_KHR.into(),
        Vulkan::VK_OPERATION_DEFERRED_KHR.into(),
        WolfSsl::APP_DATA_READY.into(),
        WolfSsl::WC_PENDING_E.into(),
        WolfSsl::WC_PKCS7_WANT_READ_E.into(),
    ];
    for error in errors {
        let kind = io::Error::from(error).kind();
        assert!(
            !matches!(kind, ErrorKind::WouldBlock | ErrorKind::Interrupted),
            "{error}"
        );
    }
}

#[test]
#[cfg(unix)]
fn the_systems_errno_becomes_the_systems_own_error() {
    retcode::subset! { enum Missing: Errno { Enoent } }

    std::fs::File::open("no-such-file").unwrap_err();
    assert_eq!(Errno::last(), Errno::ENOENT);
    let converted: [io::Error; 3] = [
        Errno::ENOENT.into(),
        AnyError::from(Errno::ENOENT).into(),
        Missing::Enoent.into(),
    ];
    assert_eq!(converted.map(|error| error.raw_os_error()), [Some(2); 3]);
}

/// std is the reference here, so the host must have the numbers of `errno-linux`.
#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod as_the_errno_of_this_system {
    use retcode::Status;

    use super::*;

    fn kind_of(errno: Error<LinuxErrno>) -> ErrorKind {
        io::Error::from_raw_os_error(errno.code()).kind()
    }

    /// Compares each row of `D` whose name, after `rename`, is an errno that std classifies.
    fn assert_alike<D: Domain>(rename: impl Fn(&str) -> String, at_least: usize) {
        let mut compared = 0;
        for row in D::table().rows() {
            let namesake = rename(row.name()).parse::<Status<LinuxErrno>>().ok();
            let expected = namesake.and_then(|errno| errno.check().err()).map(kind_of);
            if let Some(expected) = expected.filter(|&kind| is_classified(kind)) {
                assert_kind(D::check(row.code()).unwrap_err(), expected);
                compared += 1;
            }
        }
        assert!(compared >= at_least, "{}: {compared}", D::table().name());
    }

    #[test]
    fn every_errno_table() {
        assert_alike::<LinuxErrno>(str::to_owned, 38);
        assert_alike::<LinuxKernel>(str::to_owned, 38);
        assert_alike::<Errno>(str::to_owned, 38);
        assert_alike::<NewlibErrno>(str::to_owned, 38);
        assert_alike::<ZephyrErrno>(str::to_owned, 36);
        assert_alike::<Zephyr>(str::to_owned, 36);
    }

    #[test]
    fn littlefs_which_borrows_the_names() {
        assert_alike::<Littlefs>(|name| name.replace("LFS_ERR_", "E"), 10);
    }

    /// The pairs are those of `err_to_errno` in lwIP's `err.c`.
    #[test]
    fn lwip_which_has_a_table_of_its_own() {
        for (error, errno) in [
            (Lwip::ERR_MEM, LinuxErrno::ENOMEM),
            (Lwip::ERR_RTE, LinuxErrno::EHOSTUNREACH),
            (Lwip::ERR_INPROGRESS, LinuxErrno::EINPROGRESS),
            (Lwip::ERR_VAL, LinuxErrno::EINVAL),
            (Lwip::ERR_WOULDBLOCK, LinuxErrno::EWOULDBLOCK),
            (Lwip::ERR_USE, LinuxErrno::EADDRINUSE),
            (Lwip::ERR_CONN, LinuxErrno::ENOTCONN),
            (Lwip::ERR_ABRT, LinuxErrno::ECONNABORTED),
            (Lwip::ERR_RST, LinuxErrno::ECONNRESET),
            (Lwip::ERR_CLSD, LinuxErrno::ENOTCONN),
        ] {
            assert_kind(error, kind_of(errno));
        }
    }
}
