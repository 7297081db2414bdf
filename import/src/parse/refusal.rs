//! Why the compiler refused a header, and the way out.

use std::fmt;
use std::path::Path;

use super::header::Header;
use crate::compile::messages::{self, Message};
use retcode_decoder::__siblings::harmless;

/// The most errors of the compiler's that are shown.
const MAX_SHOWN: usize = 5;

/// The compiler refused the header itself.
#[derive(Debug)]
pub struct Refused {
    pub text: String,
    /// Whether it was read as C, and seems to be C++.
    pub is_cpp: bool,
}

impl Refused {
    pub fn new(output: &str, header: &Header) -> Self {
        let errors: Vec<_> = messages::errors(output).collect();
        let mut shown: Vec<_> = errors
            .iter()
            .take(MAX_SHOWN)
            .map(Message::to_string)
            .collect();
        if shown.is_empty() {
            shown.extend(output.lines().take(MAX_SHOWN).map(harmless));
        }
        let (shown, advice) = (shown.join("\n  "), advice(&errors, output));
        let misses_cpp = errors
            .iter()
            .filter_map(Message::missing_header)
            .any(is_cpp_library);
        Self {
            text: format!("the compiler refused the header:\n  {shown}\n{advice}"),
            is_cpp: !header.is_cpp() && (header.looks_like_cpp || misses_cpp),
        }
    }
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for Refused {}

/// Whether a header is named like one of the C++ library's, such as `cstdint`.
pub fn is_cpp_library(name: &str) -> bool {
    Path::new(name).extension().is_none()
}

fn advice(errors: &[Message], output: &str) -> String {
    // GCC lists `asm` among the tokens that it expected after any unknown word.
    let specific = errors
        .iter()
        .filter(|error| !error.text.starts_with("expected "));
    let is_assembly = |word| specific.clone().any(|error| error.text.contains(word));
    if errors.iter().any(|error| error.missing_header().is_some()) {
        "check the path, or add the directory that holds the missing file with -I DIR".into()
    } else if ["asm", "instruction"].into_iter().any(is_assembly) || output.contains("Assembler") {
        "it holds assembly code for another processor: name that processor's compiler in CC".into()
    } else {
        "it must compile on its own: pass -D NAME=1 for a setting, -D WORD= for another compiler's \
         keyword or -D 'MACRO(...)=0' for one that an #if calls, or name its compiler in CC, or \
         import a header that includes first what it needs"
            .into()
    }
}
