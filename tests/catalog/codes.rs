//! Any code keeps its number, and any name leads to its code.

use retcode::{AnyError, Domain, Kind, Notation, Status};

use super::domains::{Expected, all};

#[test]
fn every_name_and_alias_parses_to_its_code() {
    for domain in all() {
        for (code, name) in &domain.names {
            let (lower, upper) = (name.to_lowercase(), name.to_uppercase());
            for text in [name, &lower, &format!(" {upper}\r\n"), &code.to_string()] {
                assert_eq!(
                    (domain.parse)(text),
                    Some(*code),
                    "{text:?} in {}",
                    domain.name
                );
            }
            assert_eq!((domain.parse)(&format!("{name}_")), None, "{name}");
        }
    }
}

#[test]
fn no_code_panics_or_loses_its_number() {
    let mut random = fastrand::Rng::with_seed(1);
    for domain in all() {
        let listed = domain.names.iter().flat_map(|&(code, _)| [code, -code]);
        let powers = (0..32).flat_map(|bit| [1 << bit, -1 << bit]);
        let edges = listed
            .chain(powers)
            .flat_map(|code: i32| [-1, 0, 1].map(|step| code.wrapping_add(step)));
        for code in edges.chain((0..1000).map(|_| random.i32(..))) {
            (domain.survives)(&domain, code);
        }
    }
}

/// The domains that also read codes which are not their own rows. `parts.rs` tests those readings.
const COMPOSITE: [&str; 9] = [
    "cortex-m",
    "ffmpeg",
    "mbedtls-2",
    "mbedtls-3",
    "nimble",
    "riscv",
    "sqlite",
    "stm32-i2c",
    "stm32-uart",
];

/// Takes `code` through every form, and back to C.
pub fn survives<D: Domain>(domain: &Expected, code: i32) {
    let (name, is_success) = (domain.names_of(code).next(), domain.is_success(code));
    let number = match domain.table.notation() {
        Notation::SignedHex if code < 0 => format!("-{:#x}", code.unsigned_abs()),
        Notation::Hex | Notation::SignedHex => format!("{code:#x}"),
        _ => code.to_string(),
    };

    let status = D::status(code);
    let text = status.to_string();
    let label = text.strip_suffix(&format!(" ({}:{number})", domain.name));
    assert!(label.is_some(), "{text} lacks {number}");
    assert_eq!(number.parse(), Ok(status), "{text}");

    if name.is_some() || is_success || !COMPOSITE.contains(&domain.name) {
        let row = domain.table.rows().find(|row| row.code() == code);
        let (unnamed, kind) = match is_success {
            true => ("success", Kind::Success),
            false => (
                "unlisted code",
                row.map_or(Kind::Unlisted, |row| row.kind()),
            ),
        };
        assert_eq!(label, name.or(Some(unnamed)));
        assert_eq!((status.name(), status.kind()), (name, kind), "{text}");
        assert_eq!(status.description().is_some(), name.is_some(), "{text}");
        assert_eq!(
            status.variant().map(Into::into),
            name.map(|_| code),
            "{text}"
        );
    }

    let result = D::check(code);
    assert_eq!(result.is_ok(), is_success, "{text}");
    assert_eq!(
        Status::from(result).code(),
        if is_success { domain.success() } else { code },
        "{text}"
    );
    if let Err(error) = result {
        let erased = AnyError::from(error);
        assert_eq!((erased.code(), erased.to_string()), (code, text));
        assert_eq!(erased.downcast(), Some(error));
    }
}
