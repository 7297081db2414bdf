//! The catalog against the installed headers, as the C compiler reads them.
//!
//! Debian's headers are older than the tables. So a table must have each code of its header, and may
//! have more.

use std::{fs, path::Path, process::Command};

use retcode::catalog::{
    Curl, Ffmpeg, Hip, LinuxErrno, Mbedtls2, OpenCl, PsaCrypto, Sqlite, Vulkan,
};
use retcode::{Domain, Status};

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// Preprocesses `includes`, lets `select` pick the names of codes from the result, and checks that the
/// domain gives each name the compiler's value. Gives the number of names, and those that it lacks.
fn compare<D: Domain>(includes: &str, select: impl Fn(&str) -> Vec<&str>) -> (usize, Vec<String>) {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(D::table().name());
    let source = program.with_extension("c");
    fs::write(&source, includes).unwrap();
    let header = output_of(Command::new("cc").args(["-E", "-dD", "-P"]).arg(&source));
    let names = select(&header);

    let prints = String::from_iter(
        names
            .iter()
            .map(|name| format!("printf(\"%d\\n\", {name});\n")),
    );
    fs::write(
        &source,
        format!("{includes}\n#include <stdio.h>\nint main(void) {{\n{prints}}}\n"),
    )
    .unwrap();
    output_of(Command::new("cc").arg(&source).arg("-o").arg(&program));
    let values = output_of(&mut Command::new(&program));
    assert_eq!(values.lines().count(), names.len());

    let mut lacking = Vec::new();
    for (name, value) in names.iter().zip(values.lines()) {
        match name.parse::<Status<D>>() {
            Ok(ours) => assert_eq!(ours.code().to_string(), value, "{name}"),
            Err(_) => lacking.push(name.to_string()),
        }
    }
    (names.len(), lacking)
}

/// The macros for whose name and body `is_code` holds.
fn macros(header: &str, is_code: fn(&str, &str) -> bool) -> Vec<&str> {
    let definitions = header
        .lines()
        .filter_map(|line| line.strip_prefix("#define ")?.split_once(' '));
    definitions
        .filter_map(|(name, body)| is_code(name, body).then_some(name))
        .collect()
}

fn enumerators<'a>(header: &'a str, of: &str) -> Vec<&'a str> {
    let (_, rest) = header.split_once(&format!("enum {of} {{")).unwrap();
    let (body, _) = rest.split_once('}').unwrap();
    body.split(',')
        .filter_map(|item| item.split_whitespace().next())
        .collect()
}

#[test]
fn opencl() {
    let (count, mut lacking) = compare::<OpenCl>("#include <CL/opencl.h>", |header| {
        macros(header, |name, body| {
            name.starts_with("CL_")
                && body
                    .strip_prefix('-')
                    .is_some_and(|digits| digits.parse::<u16>().is_ok())
        })
    });
    assert!(count >= 62, "{count}");
    // The negative macros that are no codes: limits of floats, `cl_build_status` and a list's end.
    let others = [
        "CL_FLT_MIN_",
        "CL_HALF_MIN_",
        "CL_DBL_MIN_",
        "CL_BUILD_NONE",
        "CL_BUILD_ERROR",
        "CL_BUILD_IN_PROGRESS",
        "CL_PARTITION_BY_NAMES_LIST_END",
    ];
    lacking.retain(|name| !others.iter().any(|start| name.starts_with(start)));
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
fn vulkan() {
    let (count, lacking) = compare::<Vulkan>("#include <vulkan/vulkan_core.h>", |header| {
        enumerators(header, "VkResult")
    });
    assert!(count >= 50, "{count}");
    assert_eq!(lacking, ["VK_RESULT_MAX_ENUM"]);
}

#[test]
fn hip() {
    let includes = "#define __HIP_PLATFORM_AMD__\n#include <hip/hip_runtime_api.h>";
    let (count, lacking) = compare::<Hip>(includes, |header| enumerators(header, "hipError_t"));
    assert!(count >= 78, "{count}");
    assert_eq!(lacking, ["hipErrorTbd"]);
}

#[test]
fn psa_crypto() {
    let includes = "#include <psa/crypto_types.h>\n#include <psa/crypto_values.h>";
    let (count, lacking) = compare::<PsaCrypto>(includes, |header| {
        macros(header, |_, body| body.starts_with("((psa_status_t)"))
    });
    assert!(count >= 22, "{count}");
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
fn errno() {
    let (count, lacking) = compare::<LinuxErrno>("#include <linux/errno.h>", |header| {
        macros(header, |name, _| name.starts_with('E'))
    });
    assert!(count >= 133, "{count}");
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
fn mbedtls() {
    let headers = fs::read_dir("/usr/include/mbedtls")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let with_codes = headers.filter(|path| {
        fs::read_to_string(path)
            .unwrap()
            .contains("#define MBEDTLS_ERR_")
    });
    let includes = String::from_iter(with_codes.map(|path| format!("#include {path:?}\n")));
    let (count, lacking) = compare::<Mbedtls2>(&includes, |header| {
        macros(header, |name, _| name.starts_with("MBEDTLS_ERR_"))
    });
    assert!(count >= 257, "{count}");
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
fn sqlite() {
    let (count, lacking) = compare::<Sqlite>("#include <sqlite3.h>", |header| {
        // The result codes stand together, and the flags for opening a file come next.
        let [start, end] = ["#define SQLITE_OK ", "#define SQLITE_OPEN_READONLY "]
            .map(|line| header.find(line).unwrap());
        macros(&header[start..end], |_, _| true)
    });
    assert!(count >= 106, "{count}");
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
fn ffmpeg() {
    let (count, lacking) = compare::<Ffmpeg>("#include <libavutil/error.h>", |header| {
        macros(header, |name, _| name.starts_with("AVERROR_"))
    });
    assert!(count >= 27, "{count}");
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
fn curl() {
    let (count, mut lacking) = compare::<Curl>("#include <curl/curl.h>", |header| {
        let words = header.lines().filter(|line| line.starts_with("  CURLE_"));
        words
            .filter_map(|line| line.trim().split([',', ' ']).next())
            .collect()
    });
    assert!(count >= 100, "{count}");
    // These only hold the numbers of codes that were retired.
    lacking.retain(|name| !name.starts_with("CURLE_OBSOLETE"));
    assert!(lacking.is_empty(), "{lacking:?}");
}
