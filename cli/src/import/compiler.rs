//! Runs the user's C compiler on source code that includes the header.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::{Args, MAX_BYTES, MAX_MIB};

pub(super) const SOURCE_NAME: &str = "retcode-import.c";

/// For all runs of the compiler together.
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// The compiler's messages, if it refused the source.
pub(super) type Outcome = Result<Vec<u8>, String>;

pub(super) struct Compiler {
    program: String,
    flags: Vec<OsString>,
    /// The line that includes the header.
    include: Vec<u8>,
    scratch: TempDir,
    deadline: Instant,
}

impl Compiler {
    pub fn new(args: &Args) -> Result<Self> {
        let mut words = command_words()?.into_iter();
        let program = words.next().unwrap_or_else(|| "cc".into());
        let mut flags: Vec<OsString> = words.map(Into::into).collect();
        for dir in &args.include_dirs {
            // An absolute path cannot be taken for an option, as `-` or `@file` would be.
            let mut flag = OsString::from("-I");
            flag.push(path::absolute(dir)?);
            flags.push(flag);
        }
        flags.extend(args.definitions.iter().map(|def| format!("-D{def}").into()));

        #[cfg(unix)]
        limit_resources();
        Ok(Self {
            program,
            flags,
            include: include_line(&args.header)?,
            scratch: TempDir::new().context("cannot make a temporary directory: check TMPDIR")?,
            deadline: Instant::now() + TIME_LIMIT,
        })
    }

    pub fn add_flags(&mut self, flags: &[&str]) {
        self.flags.extend(flags.iter().map(Into::into));
    }

    /// Preprocesses the header and then `source`, keeping the definitions of macros.
    pub fn preprocess(&self, source: &str) -> Result<Outcome> {
        self.run(self.command(source)?.args(["-E", "-dD"]))
    }

    /// Compiles the header and then `source` to an object file.
    pub fn compile(&self, source: &str) -> Result<Outcome> {
        let object = self.scratch.path().join("import.o");
        let mut command = self.command(source)?;
        Ok(match self.run(command.args(["-c", "-o"]).arg(&object))? {
            Ok(_) => Ok(read_to_limit(
                fs::File::open(object).context("the C compiler wrote no object file: check CC")?,
            )?),
            refusal => refusal,
        })
    }

    fn command(&self, source: &str) -> Result<Command> {
        let path = self.scratch.path().join(SOURCE_NAME);
        fs::write(&path, [&self.include, source.as_bytes()].concat())
            .with_context(|| format!("cannot write {}", path.display()))?;
        let mut command = Command::new(&self.program);
        // Its messages are read below, so they must be in English.
        command.args(&self.flags).arg(path).env("LC_ALL", "C");
        Ok(command)
    }

    fn run(&self, command: &mut Command) -> Result<Outcome> {
        let program = &self.program;
        let mut child = command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .with_context(|| {
                format!("cannot run the C compiler `{program}` (install it, or name one in CC)")
            })?;
        let stdout = read_aside(child.stdout.take().expect("it was piped"));
        let stderr = read_aside(child.stderr.take().expect("it was piped"));

        let output = self
            .wait(&stdout)
            .and_then(|out| Ok((out, self.wait(&stderr)?)));
        if output.is_err() {
            child.kill()?;
        }
        let status = child.wait()?;
        let (stdout, stderr) = output?;
        Ok(match String::from_utf8_lossy(&stderr) {
            _ if status.success() => Ok(stdout),
            messages if messages.is_empty() => Err(format!("`{program}` failed ({status})")),
            messages => Err(messages.into()),
        })
    }

    fn wait(&self, output: &mpsc::Receiver<Result<Vec<u8>>>) -> Result<Vec<u8>> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        output.recv_timeout(left).ok().with_context(|| {
            format!(
                "the C compiler `{}` ran past the limit of {TIME_LIMIT:?}: select fewer names, \
                 or import a smaller header",
                self.program
            )
        })?
    }
}

/// The program and the arguments in `CC`.
fn command_words() -> Result<Vec<String>> {
    let cc = env::var_os("CC").unwrap_or_default();
    let cc = cc.to_str().context("CC is not UTF-8")?.trim();
    // As for Cargo's build scripts, a path needs no quotes around its spaces and backslashes.
    if cc.contains(path::is_separator) && Path::new(cc).is_file() {
        return Ok(vec![cc.into()]);
    }
    shlex::split(cc).with_context(|| format!("CC has a quote that is not closed: {cc}"))
}

/// C has no escapes in a header's name, so the name decides between `"..."` and `<...>`.
fn include_line(header: &Path) -> Result<Vec<u8>> {
    let path = if header.exists() {
        super::source::check(header)?;
        path::absolute(header)?
    } else {
        header.into()
    };
    let name = path.as_os_str().as_encoded_bytes();
    let fits = |close: u8| !name.iter().any(|byte| [close, b'\n', b'\r'].contains(byte));
    let Some([open, close]) = [b"\"\"", b"<>"].into_iter().find(|pair| fits(pair[1])) else {
        bail!("C cannot include {path:?}: give it a name without quotes or line breaks");
    };
    Ok([b"#include ", &[*open][..], name, &[*close, b'\n']].concat())
}

/// Reads a pipe on a thread of its own, so that the caller can give up waiting.
fn read_aside(pipe: impl Read + Send + 'static) -> mpsc::Receiver<Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read_to_limit(pipe)));
    receiver
}

fn read_to_limit(output: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let len = io::copy(&mut output.take(MAX_BYTES + 1), &mut bytes)?;
    ensure!(
        len <= MAX_BYTES,
        "the C compiler's output passed the limit of {MAX_MIB} MiB: import a smaller header"
    );
    Ok(bytes)
}

/// Killing `gcc` leaves its `cc1` running, so a runaway macro needs limits that are inherited.
#[cfg(unix)]
fn limit_resources() {
    use rustix::process::{Resource, getrlimit, setrlimit};

    let seconds = TIME_LIMIT.as_secs() + 5;
    for (resource, most) in [(Resource::Cpu, seconds), (Resource::Data, 4 << 30)] {
        let mut limit = getrlimit(resource);
        limit.current = Some(limit.current.map_or(most, |current| current.min(most)));
        // Where the system refuses, the deadline still holds.
        let _ = setrlimit(resource, limit);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    // From outside, this would take the whole time limit.
    #[test]
    fn a_compiler_that_never_ends_is_stopped() {
        let compiler = Compiler {
            program: "sh".into(),
            flags: vec!["-c".into(), "exec sleep 3600".into()],
            include: Vec::new(),
            scratch: TempDir::new().unwrap(),
            deadline: Instant::now(),
        };
        let error = compiler.preprocess("").unwrap_err();
        assert!(error.to_string().contains("ran past the limit of 60s"));
    }
}
