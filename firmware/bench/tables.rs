//! The tables that are measured. The runner and the contenders' build script share this file.

use retcode::catalog::{EspIdf, Littlefs, Lwip, OpenCl, Vulkan};
use retcode::{Domain, Kind};

pub struct Row {
    pub code: i32,
    pub variant: String,
    pub name: String,
    pub kind: Kind,
    pub description: String,
}

pub const VENDOR: [&str; 2] = ["opencl", "vulkan"];
/// The libraries that the whole program calls.
pub const LIBRARIES: [&str; 3] = ["esp-idf", "littlefs", "lwip"];
pub const SYNTHETIC: [&str; 4] = ["dense100", "dense1000", "sparse100", "sparse1000"];

/// The rows of a vendor's table, or of `denseN` or `sparseN`.
pub fn rows(table: &str) -> Vec<Row> {
    match table {
        // The 63 codes of cl.h, without the extensions.
        "opencl" => vendor::<OpenCl>()
            .filter(|row| (-72..=0).contains(&row.code))
            .collect(),
        "vulkan" => vendor::<Vulkan>().collect(),
        "esp-idf" => vendor::<EspIdf>().collect(),
        "littlefs" => vendor::<Littlefs>().collect(),
        "lwip" => vendor::<Lwip>().collect(),
        _ => {
            let (layout, count) = table.split_at(table.find(char::is_numeric).unwrap());
            (0..count.parse().unwrap())
                .map(|n| synthetic(n, layout == "sparse"))
                .collect()
        }
    }
}

fn vendor<D: Domain>() -> impl Iterator<Item = Row> {
    D::table().rows().map(|row| Row {
        code: row.code(),
        variant: row.variant_name().into(),
        name: row.name().into(),
        kind: row.kind(),
        description: row.description().unwrap().into(),
    })
}

/// No two sparse codes are neighbours, and the gaps between them are uneven.
fn synthetic(n: i32, sparse: bool) -> Row {
    Row {
        code: if sparse { n * 1000 + n * n % 499 } else { n },
        variant: format!("Code{n}"),
        name: format!("ACME_ERROR_NUMBER_{n}"),
        kind: if n == 0 { Kind::Success } else { Kind::Other },
        description: format!("the library met the condition that its manual numbers {n}"),
    }
}

impl Row {
    /// The row as `domain!` takes it.
    pub fn declaration(&self) -> String {
        let Self {
            code,
            variant,
            name,
            kind,
            description,
        } = self;
        format!("/// {description}\n{variant} = {code} => {name}: {kind:?},\n")
    }
}
