//! Runs the command on a header in a directory of its own.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

pub struct Project(TempDir);

impl Project {
    /// A directory that holds `acme.h`.
    pub fn new(header: impl AsRef<[u8]>) -> Self {
        Self(TempDir::new().unwrap()).with("acme.h", header)
    }

    pub fn with(self, name: &str, text: impl AsRef<[u8]>) -> Self {
        let path = self.dir().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    pub fn dir(&self) -> &Path {
        self.0.path()
    }

    /// `retcode`, with arguments as a shell would split them.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_retcode"));
        command
            .current_dir(self.dir())
            .args(shlex::split(args).unwrap());
        command
    }

    /// Imports `acme.h` as JSON.
    pub fn import(&self, options: &str) -> Run {
        Run::of(&mut self.command(&format!("import acme.h --name acme --json {options}")))
    }

    /// Imports `acme.h` as JSON, with `flags` added to `CC`.
    pub fn import_with(&self, flags: &str, options: &str) -> Run {
        let cc = env::var("CC").unwrap_or("cc".into());
        let mut command = self.command(&format!("import acme.h --name acme --json {options}"));
        Run::of(command.env("CC", format!("{cc} {flags}")))
    }

    /// Runs `retcode`.
    pub fn run(&self, args: &str) -> Run {
        Run::of(&mut self.command(args))
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.dir().join(name)).unwrap()
    }
}

pub fn import(header: impl AsRef<[u8]>, options: &str) -> Run {
    Project::new(header).import(options)
}

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn table(&self) -> Value {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        serde_json::from_str(&self.stdout).unwrap()
    }

    #[track_caller]
    pub fn column(&self, field: &str) -> Vec<Value> {
        let table = self.table();
        let rows = table["codes"].as_array().unwrap();
        rows.iter().map(|row| row[field].clone()).collect()
    }

    /// The rows, as in `A=0 B|ALIAS=1`.
    #[track_caller]
    pub fn codes(&self) -> String {
        let row = |row: &Value| {
            let names = [&row["name"]]
                .into_iter()
                .chain(row["aliases"].as_array().unwrap());
            let names: Vec<_> = names.map(|name| name.as_str().unwrap()).collect();
            format!("{}={}", names.join("|"), row["code"])
        };
        let table = self.table();
        let rows: Vec<_> = table["codes"].as_array().unwrap().iter().map(row).collect();
        rows.join(" ")
    }

    /// Each row's description, or "-".
    #[track_caller]
    pub fn descriptions(&self) -> Vec<String> {
        let texts = self.column("description");
        texts
            .iter()
            .map(|text| text.as_str().unwrap_or("-").into())
            .collect()
    }

    #[track_caller]
    pub fn assert_reports(&self, texts: &[&str]) {
        for text in texts {
            assert!(
                self.stderr.contains(text),
                "no {text:?} in:\n{}",
                self.stderr
            );
        }
    }

    #[track_caller]
    pub fn assert_fails(&self, status: i32, texts: &[&str]) {
        assert_eq!(
            (self.status, &*self.stdout),
            (Some(status), ""),
            "{}",
            self.stderr
        );
        self.assert_reports(texts);
    }
}
