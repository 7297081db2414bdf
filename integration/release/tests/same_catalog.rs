//! Compares today's catalog with that of release 1.0, which is built beside it as `released`.
//!
//! The release's own tests of the catalog expect that no row is ever added, so several are left
//! out. This test holds what they guarded: a row keeps its value, its names and its class.

use retcode::{Domain, Status};

/// The class of a kind of either release. All the kinds of failure are one class.
fn class(kind: impl std::fmt::Debug) -> String {
    let kind = format!("{kind:?}");
    match kind.as_str() {
        "Success" | "Warning" | "Pending" => kind,
        _ => "a failure".into(),
    }
}

/// Asserts that `New` keeps the promises of `Old`, and returns the name of the domain.
fn compare<Old: released::Domain, New: Domain>() -> &'static str {
    let name = Old::table().name();
    for row in Old::table().rows() {
        let (old, new) = (Old::status(row.code()), New::status(row.code()));
        assert_eq!(new.to_string(), old.to_string());
        assert_eq!(class(new.kind()), class(old.kind()), "{old}");
        for alias in row.aliases().iter().chain([&row.name()]) {
            assert_eq!(alias.parse::<Status<New>>(), Ok(new), "{alias} in {name}");
        }
    }

    let neighbours = Old::table().rows().flat_map(|row| {
        let code = row.code();
        [code.wrapping_sub(1), code, code.wrapping_add(1)]
    });
    for code in neighbours.chain(-1000..1000).chain([i32::MIN, i32::MAX]) {
        let (old, new) = (Old::status(code), New::status(code));
        assert_eq!(new.check().is_ok(), old.check().is_ok(), "{old}");
        // An unlisted code may have been given a row. Otherwise it reads as it did.
        if new.name().is_none() {
            assert_eq!(new.to_string(), old.to_string());
            assert_eq!(class(new.kind()), class(old.kind()), "{old}");
        }
    }
    name
}

#[test]
fn every_row_of_the_release_keeps_its_value_names_and_class() {
    macro_rules! compare {
        ($($Domain:ident)+) => {
            [$(compare::<released::catalog::$Domain, retcode::catalog::$Domain>()),+]
        };
    }
    let compared = compare! {
        Canonical CmsisDriver CmsisRtos2 CuBlas CuDnn CuSparse CudaDriver CudaRuntime EspIdf FatFs
        Hip LevelZero LinuxErrno LinuxKernel Littlefs Lwip Nccl Nrf Nvrtc OpenCl PicoSdk PsaCrypto
        RocBlas RocSparse Stm32Hal Vulkan Zephyr ZephyrErrno
    };
    for table in released::catalog::tables() {
        assert!(compared.contains(&table.name()), "{}", table.name());
    }
}
