//! Codes that rise in equal steps. A table stores those together, and must not find a row between two.

use retcode::Domain;

/// Declares a domain whose rows have these values, and checks every lookup at and near them.
macro_rules! assert_lists {
    ($($Variant:ident $NAME:ident = $value:expr),+ $(,)?) => {{
        retcode::domain! {
            name: "steps",
            success: 0x5555,
            enum Steps { $($Variant = $value => $NAME: Other),+ }
        }
        assert_finds_only::<Steps>(&[$(($value, stringify!($NAME))),+]);
    }};
}

#[track_caller]
fn assert_finds_only<D: Domain>(rows: &[(i32, &str)]) {
    let distances = (0..32).flat_map(|bit| [1 << bit, -1 << bit]).chain(-9..=9);
    for distance in distances {
        for code in rows.iter().map(|row| row.0.wrapping_add(distance)) {
            let name = rows.iter().find(|row| row.0 == code).map(|row| row.1);
            assert_eq!(D::status(code).name(), name, "{code}");
        }
    }
    for &(code, name) in rows {
        assert_eq!(name.parse(), Ok(D::status(code)));
    }
}

#[test]
fn a_step_may_be_any_power_of_two() {
    assert_lists!(A NA = 1, B NB = 3, C NC = 5, D ND = 7);
    assert_lists!(A NA = -0x180, B NB = -0x100, C NC = -0x80, D ND = -6, E NE = -4, F NF = -2);
    assert_lists!(A NA = i32::MIN, B NB = 0);
}

#[test]
fn other_steps_and_a_change_of_step_lose_no_row() {
    assert_lists!(A NA = 3, B NB = 6, C NC = 9, D ND = 10, E NE = 11, F NF = 13, G NG = 15, H NH = 19);
    assert_lists!(A NA = i32::MIN, B NB = -0x4000_0000, C NC = 0, D ND = 2, E NE = i32::MAX);
    assert_lists!(A NA = i32::MIN, B NB = i32::MAX);
}

retcode::domain! {
    name: "eight",
    success: -1,
    enum Eight {
        A = 0 => N0: Other, B = 1 => N1: Other, C = 2 => N2: Other, D = 3 => N3: Other,
        E = 4 => N4: Other, F = 5 => N5: Other, G = 6 => N6: Other, H = 7 => N7: Other,
    }
}

/// Declares a domain that includes `$Base`, which has `$len` codes, several times in a row.
macro_rules! repeat {
    ($Domain:ident = $Base:ident of $len:literal at $($index:literal)+) => {
        retcode::domain! {
            name: "repeated",
            success: -1,
            includes: [$($Base at $index * $len),+],
            enum $Domain { Ok = -1 => OK: Success }
        }
    };
}

/// The length of a run is stored in 11 bits. Includes give that many rows in few lines.
#[test]
fn more_than_2047_consecutive_codes_are_all_found() {
    repeat!(Small = Eight of 8 at 0 1 2 3 4 5 6);
    repeat!(Medium = Small of 56 at 0 1 2 3 4 5 6 7 8 9);
    repeat!(Large = Medium of 560 at 0 1 2 3);
    for code in 0..2300 {
        let name = (code < 2240).then(|| format!("N{}", code % 8));
        assert_eq!(Large::status(code).name(), name.as_deref(), "{code}");
    }
}
