//! What `counts`, `masks` and `includes` cost, and Mbed TLS's sums beside its own `mbedtls_strerror`.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::Shell;

use crate::image::REFERENCE;
use crate::{Bounds, print_figures, print_header};

const WORKS: [&str; 5] = ["calls", "name", "kind", "display", "defmt"];

/// Prints the bytes that each field adds to a domain with the same rows.
pub fn compare(sh: &Shell) -> Result<()> {
    let sizes = |contender| -> Result<Vec<isize>> {
        let size = |work| Ok(REFERENCE.rust(sh, contender, work)?.flash.len() as isize);
        WORKS.into_iter().map(size).collect()
    };
    let plain = sizes("retcode")?;
    print_header(&[&["Field"], &WORKS[..]].concat());
    for field in ["counts", "masks", "includes"] {
        let added = sizes(field)?.into_iter().zip(&plain).map(|(a, b)| a - b);
        print_figures(field, added.map(|bytes| format!("{bytes:+}")));
    }
    Ok(())
}

/// `source` is a folder with the source of Mbed TLS 3.6.
pub fn compare_mbedtls(sh: &Shell, source: &Path, bounds: &mut Bounds) -> Result<()> {
    let error_c = source.join("library/error.c");
    ensure!(error_c.exists(), "{} is missing", error_c.display());
    let theirs = REFERENCE.smallest_c(
        sh,
        &[
            "contenders/strerror.c".into(),
            error_c.display().to_string(),
            format!("-I{}", source.join("include").display()),
            // Clang does not know where Debian keeps newlib's headers.
            "-isystem/usr/include/newlib".into(),
        ],
    )?;
    let empty = REFERENCE.rust(sh, "none", "nothing")?.flash.len();
    let ours = |work| anyhow::Ok(REFERENCE.rust(sh, "mbedtls", work)?.flash.len() - empty);
    let defmt = ours("defmt")?;

    print_header(&["Mbed TLS 3.6", "Flash"]);
    print_figures("`mbedtls_strerror`", [theirs]);
    print_figures("`describe()`", [ours("describe")?]);
    print_figures("`Display`", [ours("display")?]);
    print_figures("defmt", [defmt]);
    bounds.ratio("defmt / `mbedtls_strerror`", defmt, theirs, 0.2);
    Ok(())
}
