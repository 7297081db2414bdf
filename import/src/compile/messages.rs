//! Reads the errors that GCC and Clang print.

use std::fmt;

use retcode_decoder::__siblings::harmless;

/// The file of ours that includes the header.
pub const SOURCE_NAME: &str = "retcode-import.c";

/// One error of the compiler's.
#[derive(Clone, Copy, Debug)]
pub struct Message<'a> {
    /// The file and the line, or an empty name and 0 for an error that has no location.
    pub file: &'a str,
    pub line: usize,
    pub text: &'a str,
}

impl<'a> Message<'a> {
    /// The name of the header that the compiler did not find, as the `#include` spells it.
    pub fn missing_header(&self) -> Option<&'a str> {
        let from_gcc = self.text.strip_suffix(": No such file or directory");
        from_gcc.or_else(|| {
            Some(
                self.text
                    .strip_prefix('\'')?
                    .split_once("' file not found")?
                    .0,
            )
        })
    }

    /// The identifier that GCC calls undeclared. It says so only at the first use.
    pub fn undeclared(&self) -> Option<&'a str> {
        Some(self.text.strip_prefix('\'')?.split_once("' undeclared")?.0)
    }

    /// Whether it is about the file that includes the header, which is ours.
    pub fn is_in_our_file(&self) -> bool {
        self.file.contains(SOURCE_NAME)
    }
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The name of our own file would tell the user nothing.
        if !self.file.is_empty() && !self.is_in_our_file() {
            write!(f, "{}:{}: ", harmless(self.file), self.line)?;
        }
        f.write_str(&harmless(self.text))
    }
}

/// Each error in the compiler's output.
pub fn errors(output: &str) -> impl Iterator<Item = Message<'_>> {
    output.lines().filter_map(error)
}

/// The errors that are due to the lines of `file`, each with that line.
pub fn errors_in<'a>(file: &'a str, output: &'a str) -> impl Iterator<Item = Message<'a>> {
    let mut last_error = None;
    output.lines().filter_map(move |text| {
        let error = error(text);
        if error.is_some() || text.contains("warning: ") {
            last_error = error;
        }
        // An error may lie in the header's macro, with a note on the line that expanded it.
        let (line, rest) = text
            .strip_prefix(file)?
            .strip_prefix(':')?
            .split_once(':')?;
        let blames = error.is_some() || rest.contains("in expansion of");
        Some(Message {
            file,
            line: line.parse().ok()?,
            ..last_error.filter(|_| blames)?
        })
    })
}

/// Reads `file:line:column: error: text`, where the column or the whole location may be absent.
fn error(line: &str) -> Option<Message<'_>> {
    // A line that starts with a space quotes the source.
    let (head, text) = line
        .split_once("error: ")
        .filter(|_| !line.starts_with(' '))?;
    let head = head.trim_end_matches("fatal ");
    if !head.is_empty() && !head.ends_with(": ") || head.contains("warning: ") {
        return None;
    }
    let without_number = |text| {
        let (rest, number) = str::rsplit_once(text, ':')?;
        Some((rest, number.parse().ok()?))
    };
    let location = without_number(head.trim_end_matches(": "));
    let location = location.map(|(rest, last)| without_number(rest).unwrap_or((rest, last)));
    let (file, line) = location.unwrap_or_default();
    Some(Message { file, line, text })
}
