//! Every domain of the catalog, beside its vendor's table.

use std::{fs, path::Path};

use retcode::catalog::*;
use retcode::{Domain, Table};

/// What the vendor says of a domain, and the domain itself with its type erased.
pub struct Expected {
    /// The domain's name, which is also the name of its file in `vendor/`.
    pub name: &'static str,
    /// The feature that compiles it.
    pub feature: &'static str,
    /// Whether the catalog's list marks it as `Counting`.
    pub counting: bool,
    /// The first line of the vendor's table, which names the header and its version.
    pub heading: String,
    /// Every name and alias with its code, in the vendor's order.
    pub names: Vec<(i32, String)>,
    pub table: &'static Table,
    pub parse: fn(&str) -> Option<i32>,
    pub survives: fn(&Expected, i32),
}

pub fn all() -> Vec<Expected> {
    macro_rules! expected {
        ($($feature:literal $module:ident::{$($Domain:ident $(: $Counting:ident)?),+};)+) => {
            vec![$($(domain::<$Domain>($feature, stringify!($($Counting)?) == "Counting"),)+)+]
        };
    }
    retcode::__catalog!(expected)
}

fn domain<D: Domain>(feature: &'static str, counting: bool) -> Expected {
    let name = D::table().name();
    let text = fs::read_to_string(vendor_dir().join(name).with_extension("tsv"))
        .unwrap_or_else(|error| panic!("the vendor's table for {name}: {error}"));
    let (heading, rows) = text.split_once('\n').unwrap();
    let fields = rows.lines().map(|line| line.split_once('\t').unwrap());
    Expected {
        name,
        feature,
        counting,
        heading: heading.into(),
        names: fields
            .map(|(code, name)| (code.parse().unwrap(), name.into()))
            .collect(),
        table: D::table(),
        parse: |text| text.parse().ok().map(retcode::Status::<D>::code),
        survives: super::codes::survives::<D>,
    }
}

pub fn vendor_dir() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/vendor"))
}

impl Expected {
    /// The names of `code`: the vendor's first, and then its aliases.
    pub fn names_of(&self, code: i32) -> impl Iterator<Item = &str> {
        let named = self.names.iter().filter(move |(listed, _)| *listed == code);
        named.map(|(_, name)| name.as_str())
    }

    /// The lowest success code. A register that is read after a crash means a failure even at 0.
    pub fn success(&self) -> i32 {
        match self.name {
            "cortex-m" | "riscv" => -1,
            _ => 0,
        }
    }

    /// Whether `check` passes `code`. Mbed TLS has counts, but a positive code can be a failure.
    pub fn is_success(&self, code: i32) -> bool {
        code == self.success() || (code > 0 && self.counting && !self.name.starts_with("mbedtls"))
    }
}
