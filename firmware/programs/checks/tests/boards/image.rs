//! A linked program: what is in its flash, and what it does under QEMU.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{fmt, fs};

use defmt_decoder::{DecodeError, Table};
use object::{Object, ObjectSegment};

#[derive(Clone, Copy, PartialEq)]
pub struct Board {
    pub target: &'static str,
    qemu: &'static str,
}

pub const BOARDS: [Board; 3] = [
    Board {
        target: "thumbv6m-none-eabi",
        qemu: "qemu-system-arm -M microbit",
    },
    Board {
        target: "thumbv7em-none-eabihf",
        qemu: "qemu-system-arm -M mps2-an386",
    },
    Board {
        target: "riscv32imc-unknown-none-elf",
        qemu: "qemu-system-riscv32 -M virt -bios none",
    },
];

/// As in .cargo/config.toml. `-icount` makes every run the same, interrupts included.
const QEMU_OPTIONS: &str = "-display none -icount shift=4,sleep=off -semihosting -kernel";

pub struct Image {
    pub program: String,
    pub board: Board,
    elf: Vec<u8>,
}

pub struct Run {
    pub status: Option<i32>,
    pub stdout: Vec<u8>,
    /// Where the panic handler writes.
    pub stderr: String,
}

impl Image {
    /// Reads `<target>/release/<program>`.
    pub fn read(path: &Path) -> Self {
        let is_ours = |board: &Board| path.ancestors().nth(2).unwrap().ends_with(board.target);
        Self {
            program: path.file_name().unwrap().display().to_string(),
            board: BOARDS.into_iter().find(is_ours).unwrap(),
            elf: fs::read(path).unwrap(),
        }
    }

    /// Whether `text` is in the bytes that are loaded. Symbols and defmt's table are not.
    pub fn flash_holds(&self, text: &str) -> bool {
        let elf = object::File::parse(&*self.elf).unwrap();
        elf.segments()
            .any(|segment| String::from_utf8_lossy(segment.data().unwrap()).contains(text))
    }

    /// Runs it to its end. A program that hangs has the status 124.
    pub fn run(&self) -> Run {
        let kernel = tempfile::NamedTempFile::new().unwrap();
        fs::write(&kernel, &self.elf).unwrap();
        let output = Command::new("timeout")
            .arg("60")
            .args(self.board.qemu.split(' '))
            .args(QEMU_OPTIONS.split(' '))
            .arg(kernel.path())
            .stdin(Stdio::null())
            .output()
            .unwrap();
        Run {
            status: output.status.code(),
            stdout: output.stdout,
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    /// What it prints, where it must exit with `status`.
    pub fn output(&self, status: i32) -> String {
        String::from_utf8(self.stdout(status)).unwrap()
    }

    /// What it logs through defmt, decoded.
    pub fn log(&self) -> Vec<String> {
        let table = Table::parse(&self.elf).unwrap().unwrap();
        let mut decoder = table.new_stream_decoder();
        decoder.received(&self.stdout(0));
        let mut messages = Vec::new();
        loop {
            match decoder.decode() {
                Ok(frame) => messages.push(frame.display_message().to_string()),
                Err(DecodeError::UnexpectedEof) => return messages,
                Err(error) => panic!("{self}: {error}, after {:?}", messages.last()),
            }
        }
    }

    fn stdout(&self, status: i32) -> Vec<u8> {
        let run = self.run();
        let stdout = String::from_utf8_lossy(&run.stdout);
        assert_eq!(run.status, Some(status), "{self}: {}{stdout}", run.stderr);
        run.stdout
    }
}

impl fmt::Display for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.program, self.board.target)
    }
}
