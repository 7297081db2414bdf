//! The programs that run on the host.

use std::io::{Seek, Write};
use std::process::Command;

use crate::build::{cargo_build, executables};

/// What the program `receiver` prints for these frames, given these ELF files.
pub fn receive(frames: &[u8], builds: &[&str]) -> String {
    let build = cargo_build(&["-p=receiver"]);
    let diagnostics = String::from_utf8_lossy(&build.stderr);
    assert!(build.status.success(), "{diagnostics}");
    let receiver = executables(&build).next().unwrap();
    run(Command::new(receiver).args(builds), frames)
}

/// What the command `retcode` prints. Like QEMU, it must be on the `PATH`.
pub fn retcode(arguments: &[&str], input: &[u8]) -> String {
    run(Command::new("retcode").args(arguments), input)
}

/// The command must succeed, and have nothing to warn of but an address that has no line.
fn run(command: &mut Command, input: &[u8]) -> String {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input).unwrap();
    stdin.rewind().unwrap();
    let output = command.stdin(stdin).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    for note in String::from_utf8_lossy(&output.stderr).lines() {
        assert!(
            note.contains("the compiler left no line"),
            "{command:?}: {note}"
        );
    }
    assert!(output.status.success(), "{command:?}");
    String::from_utf8(output.stdout).unwrap()
}
