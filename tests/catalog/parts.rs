//! The domains whose codes are sums, flags or another domain's codes read them as their vendors do.

use std::task::Poll;

use retcode::catalog::*;
use retcode::{Domain, Error, Kind};

use super::domains::all;

/// The vendor's first name for each code of a domain, apart from 0.
fn vendor_codes(name: &str) -> Vec<(i32, String)> {
    let domain = all()
        .into_iter()
        .find(|domain| domain.name == name)
        .unwrap();
    let is_first = |(code, name): &&(i32, String)| domain.names_of(*code).next() == Some(name);
    let named = domain.names.iter().filter(is_first);
    named.filter(|(code, _)| *code != 0).cloned().collect()
}

fn error<D: Domain>(code: i32) -> Error<D> {
    D::check(code).unwrap_err()
}

fn assert_reads_every_sum<D: Domain>() {
    // Mbed TLS's `error.h` gives the low seven bits to the low-level modules.
    let (low, high): (Vec<_>, Vec<_>) = vendor_codes(D::table().name())
        .into_iter()
        .partition(|(code, _)| *code > -0x80);
    assert!(low.len() > 70 && high.len() > 140);

    for (high, high_name) in &high {
        for (low, low_name) in &low {
            let sum = error::<D>(high + low);
            assert!(
                sum.to_string()
                    .starts_with(&format!("{high_name} + {low_name} (")),
                "{sum}"
            );
            assert!(sum.kind().is_failure(), "{sum}");
        }
    }
}

#[test]
fn mbed_tls_adds_any_low_level_code_to_any_high_level_one() {
    assert_reads_every_sum::<Mbedtls2>();
    assert_reads_every_sum::<Mbedtls3>();
}

#[test]
fn mbed_tls_returns_counts_only_where_they_are_asked_for() {
    assert_eq!(Mbedtls2::check_count(5), Ok(5));
    assert_eq!(Mbedtls3::poll_count(5), Poll::Ready(Ok(5)));
    assert_eq!(Mbedtls3::poll_count(-0x6900), Poll::Pending);
    // `mbedtls_x509_crt_parse` returns the number of certificates that it could not parse.
    assert!(Mbedtls2::check(1).is_err() && Mbedtls3::check(1).is_err());
}

#[test]
fn an_extended_sqlite_code_is_also_the_primary_one_in_its_name() {
    let codes = vendor_codes("sqlite");
    let primaries: Vec<_> = codes.iter().filter(|(code, _)| *code < 256).collect();
    for (code, name) in codes.iter().filter(|(code, _)| *code >= 256) {
        for (primary, primary_name) in &primaries {
            let is = error::<Sqlite>(*code).is(error::<Sqlite>(*primary));
            assert_eq!(
                is,
                name.starts_with(&format!("{primary_name}_")),
                "{name}, {primary_name}"
            );
        }
    }
}

fn assert_reads_every_set_of_flags<D: Domain>() {
    let flags = vendor_codes(D::table().name());
    for set in 1..1 << flags.len() {
        let expected = flags.iter().filter(|(flag, _)| set & flag != 0);
        let expected: Vec<_> = expected.map(|(_, name)| Some(name.as_str())).collect();
        let found: Vec<_> = error::<D>(set).parts().map(Error::name).collect();
        assert_eq!(found, expected, "{set:#x}");
    }
}

#[test]
fn an_stm32_error_code_is_any_set_of_its_flags() {
    assert_reads_every_set_of_flags::<Stm32I2c>();
    assert_reads_every_set_of_flags::<Stm32Uart>();
}

#[test]
fn a_cortex_m_fault_is_any_set_of_its_flags_even_the_empty_one() {
    let text = |cfsr| error::<CortexM>(cfsr).to_string();
    assert_eq!(text(0x8200), "PRECISERR + BFARVALID (cortex-m:0x8200)");
    assert_eq!(text(0), "NO_FLAG (cortex-m:0x0)");

    let flags = vendor_codes("cortex-m");
    let every = error::<CortexM>(flags.iter().map(|(flag, _)| flag).sum());
    let names = Vec::from_iter(flags.iter().map(|(_, name)| Some(name.as_str())));
    assert_eq!(Vec::from_iter(every.parts().map(Error::name)), names);
}

#[test]
fn a_risc_v_interrupt_never_takes_the_name_of_an_exception() {
    let text = |mcause: u32| RiscV::check(mcause).unwrap_err().to_string();
    assert_eq!(text(0), "CAUSE_MISALIGNED_FETCH (riscv:0x0)");
    assert_eq!(text(7), "CAUSE_STORE_ACCESS (riscv:0x7)");
    assert_eq!(text(0x8000_0007), "unlisted code (riscv:0x80000007)");
    // A CLIC keeps the earlier privilege and interrupt enable in bits 27 to 29.
    assert_eq!(
        text(0x3800_0007),
        "CAUSE_STORE_ACCESS + ? (riscv:0x38000007)"
    );
    assert_eq!(text(0xb800_0007), "unlisted code (riscv:0xb8000007)");
}

#[test]
fn nimble_adds_its_bases_to_the_att_and_hci_codes() {
    // `BLE_HS_ERR_ATT_BASE` and `BLE_HS_ERR_HCI_BASE`.
    for (domain, base) in [("bluetooth-att", 0x100), ("bluetooth-hci", 0x200)] {
        for (code, name) in vendor_codes(domain) {
            assert_eq!(error::<Nimble>(base + code).name(), Some(name.as_str()));
        }
        assert_eq!(error::<Nimble>(base).kind(), Kind::Unlisted);
    }
}

/// Asks the system itself for the numbers, so it holds on any host.
#[cfg(unix)]
#[test]
fn ffmpeg_polls_this_systems_eagain_and_misnames_no_errno() {
    use std::io::{self, ErrorKind};

    for errno in 1..200 {
        let kind = io::Error::from_raw_os_error(errno).kind();
        if kind == ErrorKind::WouldBlock {
            assert_eq!(Ffmpeg::poll_count(-errno), Poll::Pending);
            assert_eq!(Ffmpeg::EAGAIN.code(), -errno);
            continue;
        }
        let error = error::<Ffmpeg>(-errno);
        if error.name().is_some() && super::io_kinds::is_classified(kind) {
            assert_eq!(io::Error::from(error).kind(), kind, "{error}");
        }
    }
}
