//! A translation keeps an error's row where it can, and never gives a code that asks for an action.

use std::collections::HashSet;

use retcode::__siblings::Spelled;
use retcode::catalog::*;
use retcode::{AnyError, Domain, Error, FromKind, Kind};

/// Asserts that no kind becomes one of `codes`.
#[track_caller]
fn assert_avoids<T: FromKind>(codes: &[i32]) {
    for &kind in Kind::ALL {
        let error = T::from_kind(kind);
        assert!(!codes.contains(&error.code()), "{kind:?} gives {error}");
        assert_ne!(error.kind(), Kind::Unlisted);
    }
}

/// The numbers are those that each library's source compares a callback's result with.
#[test]
fn no_kind_becomes_a_code_that_the_library_acts_on() {
    assert_avoids::<Errno>(&[Errno::ENOENT, Errno::EINTR, Errno::EAGAIN].map(Error::code));
    assert_avoids::<LinuxErrno>(&[2, 4, 11]);
    assert_avoids::<LinuxKernel>(&[-2, -4, -11]);
    assert_avoids::<ZephyrErrno>(&[2, 4, 11]);
    assert_avoids::<Zephyr>(&[-2, -4, -11]);
    assert_avoids::<EspIdf>(&[0x105, 0x106, 0x107]);
    assert_avoids::<Littlefs>(&[-2, -28, -84]);
    assert_avoids::<Lwip>(&[-4, -5, -13, -15]);
    // The library adds a high-level code to a callback's, which must therefore have none.
    let high_level = Vec::from_iter(-0x7fff..-0x7f);
    assert_avoids::<Mbedtls2>(&high_level);
    assert_avoids::<Mbedtls3>(&high_level);
}

#[test]
fn a_kind_that_has_a_harmless_code_gets_it() {
    let busy = Stm32Hal::HAL_BUSY;
    assert_eq!(busy.translate::<LinuxKernel>().code(), -16);
    assert_eq!(busy.translate::<Canonical>().code(), 14);
    assert_eq!(Stm32Hal::HAL_TIMEOUT.translate::<Zephyr>().code(), -116);
    let no_memory = Littlefs::LFS_ERR_NOMEM;
    assert_eq!(no_memory.translate::<EspIdf>().code(), 0x101);
    assert_eq!(no_memory.translate::<Lwip>().code(), -1);
}

retcode::domain! {
    name: "store",
    success: 0,
    includes: [LinuxErrno at 1000],
    enum Store {
        Failed = 1 => STORE_FAILED: Other,
        Own = 1023 => STORE_OWN: Other,
    }
}

impl FromKind for Store {
    fn from_kind(_: Kind) -> Error<Self> {
        Self::STORE_FAILED
    }
}

#[test]
fn an_included_code_translates_exactly_in_both_directions_and_with_either_sign() {
    let emfile = Store::check(1024).unwrap_err();
    assert_eq!(emfile.translate(), LinuxErrno::EMFILE);
    assert_eq!(AnyError::from(emfile).translate(), LinuxKernel::EMFILE);
    assert_eq!(LinuxErrno::EMFILE.translate(), emfile);
    assert_eq!(LinuxKernel::EMFILE.translate(), emfile);

    // An own row has taken the place of `ENFILE`, which is 23.
    assert_eq!(LinuxErrno::ENFILE.translate(), Store::STORE_FAILED);
    assert_eq!(Store::STORE_OWN.translate(), LinuxErrno::EIO);
}

#[test]
#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
fn two_domains_that_include_one_errno_table_translate_exactly() {
    let emfile = Error::<Ffmpeg>::new(-24).unwrap();
    assert_eq!(emfile.translate(), LinuxKernel::EMFILE);
    assert_eq!(emfile.translate::<Store>().code(), 1024);
}

/// Asserts that each error of `D` keeps its name in `T`, where `T` has that name.
fn assert_keeps_names<D: Domain, T: FromKind>(at_least: usize) {
    let errors = D::table()
        .rows()
        .filter_map(|row| D::check(row.code()).err());
    let names: HashSet<_> = T::table().rows().map(|row| row.name()).collect();
    let mut kept = 0;
    for error in errors {
        let translated = error.translate::<T>();
        assert_eq!(AnyError::from(error).translate(), translated);
        if error.name().is_some_and(|name| names.contains(name)) {
            assert_eq!(translated.name(), error.name());
            kept += 1;
        } else {
            assert_eq!(translated, T::from_kind(error.kind()), "{error}");
        }
    }
    assert!(kept >= at_least, "{}: {kept}", D::table().name());
}

#[test]
fn an_errno_keeps_its_name_when_only_its_sign_changes() {
    assert_keeps_names::<LinuxErrno, LinuxKernel>(131);
    assert_keeps_names::<LinuxKernel, LinuxErrno>(131);
    assert_keeps_names::<ZephyrErrno, Zephyr>(79);
    assert_keeps_names::<Zephyr, ZephyrErrno>(79);
}

#[test]
fn a_listed_error_stays_as_it_is_within_its_own_domain() {
    assert_keeps_names::<Canonical, Canonical>(16);
    assert_keeps_names::<EspIdf, EspIdf>(212);
    assert_keeps_names::<LinuxErrno, LinuxErrno>(131);
    assert_keeps_names::<LinuxKernel, LinuxKernel>(150);
    assert_keeps_names::<Littlefs, Littlefs>(14);
    assert_keeps_names::<Lwip, Lwip>(16);
    assert_keeps_names::<Mbedtls2, Mbedtls2>(256);
    assert_keeps_names::<Mbedtls3, Mbedtls3>(231);
    assert_keeps_names::<Zephyr, Zephyr>(79);
    assert_keeps_names::<ZephyrErrno, ZephyrErrno>(79);
}
