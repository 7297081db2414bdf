//! `--elf` and `retcode history`, on ELF files and dumps that the tests make on the host.

mod bad_files;
#[cfg(target_os = "linux")]
mod debug_info;
mod faults;
mod fleet;
mod hex_dumps;
mod history;
mod image;
mod section;

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

/// The pinned section, which holds `acme-radio`, `acme-tls`, `acme-link` and `acme-stream`.
const SECTION: &[u8] = include_bytes!("../../../tests/formats/v2/section.bin");

/// How a run of the command ended.
#[derive(Debug)]
struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

/// Runs the command, whose arguments are separated by spaces, in `directory`.
fn run_in(directory: &Path, arguments: &str) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_retcode"));
    command.args(arguments.split(' ')).current_dir(directory);
    let output = command.env_remove("CLICOLOR_FORCE").output().unwrap();
    Outcome {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs the command in a directory that holds just these files.
fn run(arguments: &str, files: &[(&str, &[u8])]) -> Outcome {
    let directory = TempDir::new().unwrap();
    for (name, contents) in files {
        fs::write(directory.path().join(name), contents).unwrap();
    }
    run_in(directory.path(), arguments)
}

impl Outcome {
    /// What the command printed, given that it had an answer and no complaint.
    #[track_caller]
    fn answer(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    /// Asserts that the command printed nothing but a message that has `words`.
    #[track_caller]
    fn assert_failed(&self, status: i32, words: &str) {
        assert!(self.stderr.contains(words), "{self:?}");
        assert_eq!((self.status, self.stdout.as_str()), (Some(status), ""));
    }
}
